// Package push sends Web Push messages. An endpoint is a stranger's choice, so
// nothing is sent to any that is not public HTTPS.
package push

import (
	"context"
	"crypto/ecdh"
	"crypto/tls"
	"encoding/base64"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"time"

	webpush "github.com/SherClockHolmes/webpush-go"

	"parlor/internal/problem"
	"parlor/internal/store"
)

const (
	patience  = 10 * time.Second
	authBytes = 16
)

// Network is all of a sender's way out.
type Network struct {
	Lookup func(ctx context.Context, network, host string) ([]netip.Addr, error)
	Dial   func(ctx context.Context, network, address string) (net.Conn, error)
	// TLS is nil for the system's trust.
	TLS *tls.Config
}

// Internet is the real network.
func Internet() Network {
	return Network{Lookup: net.DefaultResolver.LookupNetIP, Dial: (&net.Dialer{Timeout: patience / 3}).DialContext}
}

// Sender is an app.Pusher. It follows no redirect, and uses no proxy.
type Sender struct {
	client  *http.Client
	contact string
}

// New names the server to push services by its address, if that is HTTPS.
func New(network Network, server *url.URL) *Sender {
	s := &Sender{contact: "parlor@example.org", client: &http.Client{
		Timeout:       patience,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			DialContext: network.dialPublic, TLSClientConfig: network.TLS, ForceAttemptHTTP2: true,
			MaxIdleConns: 8, IdleConnTimeout: time.Minute, MaxResponseHeaderBytes: 16 << 10,
		},
	}}
	if server != nil && server.Scheme == "https" {
		s.contact = server.String()
	}
	return s
}

// NewKeys makes a pair of VAPID keys.
func (*Sender) NewKeys() (keys store.PushKeys, err error) {
	keys.Private, keys.Public, err = webpush.GenerateVAPIDKeys()
	return keys, err
}

// Check refuses a subscription that nothing could be sent to.
func (*Sender) Check(to store.Subscription) error {
	if err := checkEndpoint(to.Endpoint); err != nil {
		return err
	}
	if _, err := ecdh.P256().NewPublicKey(decodeKey(to.P256dh)); err != nil || len(decodeKey(to.Auth)) != authBytes {
		return problem.New(problem.Invalid, "bad_field", `"keys" are a P-256 point and a secret of %d bytes, in base64url`, authBytes).
			With(problem.Facts{Field: "keys"})
	}
	return nil
}

// decodeKey is nil for anything but a short text in base64url.
func decodeKey(text string) []byte {
	const longest = 100
	key, err := base64.RawURLEncoding.DecodeString(strings.TrimRight(text, "="))
	if err != nil || len(text) > longest {
		return nil
	}
	return key
}

// Send hands a message to the push service, which keeps it for so long, or until
// another of its topic. Gone is set if the subscription will never work again.
func (s *Sender) Send(ctx context.Context, keys store.PushKeys, to store.Subscription, message []byte, topic string, lasts time.Duration) (gone bool, _ error) {
	if err := s.Check(to); err != nil {
		return true, err
	}
	answer, err := webpush.SendNotificationWithContext(ctx, slices.Clone(message), // It pads in place.
		&webpush.Subscription{Endpoint: to.Endpoint, Keys: webpush.Keys{P256dh: to.P256dh, Auth: to.Auth}},
		&webpush.Options{
			HTTPClient: s.client, Subscriber: s.contact, VAPIDPublicKey: keys.Public, VAPIDPrivateKey: keys.Private,
			Topic: topic, TTL: int(lasts.Seconds()),
		})
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return false, failed.Err // The whole error would put the endpoint in a log.
	} else if err != nil {
		return false, err
	}
	defer answer.Body.Close()
	switch status := answer.StatusCode; {
	case status == http.StatusNotFound || status == http.StatusGone:
		return true, nil
	case status >= http.StatusMultipleChoices:
		return false, fmt.Errorf("the push service answered %d", status)
	}
	return false, nil
}
