package push

import (
	"bytes"
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/internal/problem"
	"parlor/internal/store"
)

// publicAddress is only ever a resolver's answer: the mock is dialled in its place.
const publicAddress = "93.184.216.34"

// service is a mock push service, with one browser behind it. Whatever its
// sender asks for, nothing is looked up, and nothing but the mock is dialled.
type service struct {
	*testing.T
	sender   *Sender
	keys     store.PushKeys
	resolves []string
	dialled  []string
	status   int
	heard    chan delivery

	private *ecdh.PrivateKey
	auth    []byte
}

type delivery struct {
	header http.Header
	body   []byte
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newService(t *testing.T, status int, resolves ...string) *service {
	s := &service{
		T: t, status: status, resolves: resolves, heard: make(chan delivery, 9),
		private: must(ecdh.P256().GenerateKey(rand.Reader)), auth: []byte("sixteen of these"),
	}
	mock := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.heard <- delivery{r.Header, must(io.ReadAll(r.Body))}
		w.Header().Set("Location", "/elsewhere")
		w.WriteHeader(s.status)
	}))
	t.Cleanup(mock.Close)
	s.sender = New(Network{
		Lookup: func(context.Context, string, string) (addresses []netip.Addr, _ error) {
			for _, address := range s.resolves {
				addresses = append(addresses, netip.MustParseAddr(address))
			}
			return addresses, nil
		},
		Dial: func(_ context.Context, _, address string) (net.Conn, error) {
			s.dialled = append(s.dialled, address)
			return net.Dial("tcp", mock.Listener.Addr().String())
		},
		TLS: mock.Client().Transport.(*http.Transport).TLSClientConfig,
	}, nil)
	s.keys = must(s.sender.NewKeys())
	return s
}

func (s *service) at(endpoint string) store.Subscription {
	encode := base64.RawURLEncoding.EncodeToString
	return store.Subscription{Endpoint: endpoint, P256dh: encode(s.private.PublicKey().Bytes()), Auth: encode(s.auth)}
}

func (s *service) send() (gone bool, err error) {
	return s.sender.Send(s.Context(), s.keys, s.at("https://example.com/capability"), []byte("Your move"), "game", time.Hour)
}

// read decrypts a message as a browser does, by RFC 8291.
func (s *service) read(body []byte) string {
	salt, sender, sealed := body[:16], body[21:86], body[86:]
	shared := must(s.private.ECDH(must(ecdh.P256().NewPublicKey(sender))))
	secret := must(hkdf.Key(sha256.New, shared, s.auth, "WebPush: info\x00"+string(s.private.PublicKey().Bytes())+string(sender), 32))
	key := must(hkdf.Key(sha256.New, secret, salt, "Content-Encoding: aes128gcm\x00", 16))
	nonce := must(hkdf.Key(sha256.New, secret, salt, "Content-Encoding: nonce\x00", 12))
	padded := must(must(cipher.NewGCM(must(aes.NewCipher(key)))).Open(nil, nonce, sealed, nil))
	return string(bytes.TrimSuffix(bytes.TrimRight(padded, "\x00"), []byte{2}))
}

func TestAMessageIsSignedAndOnlyItsBrowserCanReadIt(t *testing.T) {
	s := newService(t, http.StatusCreated, publicAddress)
	if gone, err := s.send(); gone || err != nil {
		t.Fatal(gone, err)
	}
	got := <-s.heard
	if text := s.read(got.body); text != "Your move" || bytes.Contains(got.body, []byte(text)) {
		t.Errorf("the browser read %q", text)
	}
	if h := got.header; h.Get("TTL") != "3600" || h.Get("Topic") != "game" || !strings.HasSuffix(h.Get("Authorization"), "k="+s.keys.Public) {
		t.Errorf("the headers were %v", h)
	}
	if !slices.Equal(s.dialled, []string{publicAddress + ":443"}) {
		t.Errorf("it dialled %v, and not the address that it had checked", s.dialled)
	}
}

func TestAServicesAnswerIsHeededButNeverFollowed(t *testing.T) {
	for status, want := range map[int]struct{ gone, failed bool }{
		http.StatusGone: {gone: true}, http.StatusNotFound: {gone: true},
		http.StatusTemporaryRedirect: {failed: true}, http.StatusServiceUnavailable: {failed: true},
	} {
		s := newService(t, status, publicAddress)
		if gone, err := s.send(); gone != want.gone || (err != nil) != want.failed || len(s.heard) != 1 {
			t.Errorf("%d gave %t and %v, after %d requests", status, gone, err, len(s.heard))
		}
	}
}

func TestANameThatLeadsInsideIsNotDialled(t *testing.T) {
	for _, inside := range []string{
		"127.0.0.1", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.0.1", "100.64.0.1", "0.0.0.0", "224.0.0.1",
		"::1", "fd00::1", "fe80::1", "::ffff:10.1.2.3", "64:ff9b::a01:203", "2002:a01:203::",
	} {
		s := newService(t, http.StatusCreated, publicAddress, inside)
		if _, err := s.send(); !errors.Is(err, errNotPublic) || len(s.dialled) > 0 || strings.Contains(err.Error(), "capability") {
			t.Errorf("%s gave %v, and it dialled %v", inside, err, s.dialled)
		}
	}
}

func TestASubscriptionIsPublicHTTPSWithRealKeys(t *testing.T) {
	s := newService(t, http.StatusCreated)
	for _, endpoint := range []string{
		"", "http://example.com/", "https://example.com:8443/", "https://me@example.com/", "https://localhost/", "https://printer/",
		"https://nas.local./", "https://10.1.2.3/", "https://[::1]/", "https://127.1/", "https://example.com/" + strings.Repeat("a", maxEndpoint),
	} {
		if found := problem.Of(s.sender.Check(s.at(endpoint))); found == nil || found.Code != "bad_endpoint" {
			t.Errorf("%.40q gave %v", endpoint, found)
		}
	}
	keyless := s.at("https://example.com/")
	keyless.P256dh = keyless.Auth
	if found := problem.Of(s.sender.Check(keyless)); found == nil || found.Field != "keys" {
		t.Errorf("a bad key gave %v", found)
	}
}
