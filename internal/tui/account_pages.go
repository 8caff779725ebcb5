package tui

import (
	"context"

	tea "charm.land/bubbletea/v2"
	qr "github.com/piglig/go-qr"

	"parlor/internal/tui/canvas"
	"parlor/internal/tui/view"
)

// newJoin is the club's door.
func newJoin(a *model) *askPage {
	p, invitation := &askPage{app: a, heading: "Join", back: "stay a guest"}, a.remote.Link.Invitation
	welcome := func(ctx context.Context, refusal error) (sequel, error) {
		known, err := a.remote.joined(ctx, refusal)
		return func() tea.Cmd {
			a.club.show(known)
			return a.showClub(canvas.Span{Text: "Welcome! This terminal will know you next time.", Style: canvas.Good})
		}, err
	}
	p.questions = []question{{
		tab: "Take a name", verb: "join", about: "No e-mail and no password. The games that you have played here as a guest come with you.",
		send: func(ctx context.Context, name string) (sequel, error) {
			return welcome(ctx, a.remote.takeName(ctx, name, invitation))
		},
	}, {
		tab: "Code or key", verb: "come in", about: "Already a member? Get a code on a device that you use now, or type your recovery key.",
		send: func(ctx context.Context, code string) (sequel, error) {
			return welcome(ctx, a.remote.Client.AddDevice(ctx, codeIn(code)))
		},
	}}
	if a.club.Closed && invitation == "" {
		p.questions = append(p.questions, question{
			tab: "Invitation", verb: "go on", about: "To join this club you need an invitation from its host. Paste it here, and then take a name.",
			send: func(_ context.Context, given string) (sequel, error) {
				return func() tea.Cmd {
					invitation, p.at, p.line = given, 0, ""
					return nil
				}, nil
			},
		})
		p.at = len(p.questions) - 1
	}
	return p
}

// secretPage shows a code for another device, or a recovery key.
type secretPage struct {
	app *model
	submission
	heading, secret, advice string
	// picture is nil for a key.
	picture *qr.QrCode
	// confirming is set while a new key waits for a yes.
	confirming bool
}

func (p *clubPage) addDevice() tea.Cmd {
	a := p.app
	return p.work(func(ctx context.Context) (sequel, error) {
		code, link, err := a.remote.Client.DeviceCode(ctx)
		return func() tea.Cmd {
			picture, _ := qr.EncodeText(link.String(), qr.Low) // The code can still be typed.
			a.page = &secretPage{app: a, heading: "Add a device", secret: code.Code, advice: codeAdvice(code, link), picture: picture}
			return nil
		}, err
	})
}

func (p *secretPage) press(key string) tea.Cmd {
	a, confirming := p.app, p.confirming
	p.confirming, p.note = false, ""
	switch {
	case confirming && key == "y":
		return a.submit(&p.submission, func(ctx context.Context) (sequel, error) {
			made, err := a.remote.Client.RecoveryKey(ctx)
			return func() tea.Cmd {
				a.page = &secretPage{app: a, heading: "Your recovery key", secret: made.Code, advice: keyAdvice}
				return nil
			}, err
		})
	case confirming || p.working:
	case key == "r":
		p.confirming = true
	case key == "q":
		return tea.Quit
	case key == "esc" || key == "enter":
		return a.showClub(canvas.Span{})
	}
	return nil
}

func (p *secretPage) tap(meaning string) tea.Cmd { return p.press(meaning) }

func (p *secretPage) hover(string) {}

func (p *secretPage) draw(c canvas.Canvas) {
	const quietZone, wordsWidth = 2, 36
	c = c.Centre(80, 26)
	p.app.drawHeading(c, p.heading)
	words := c.Part(0, 1, c.W, c.H-2)
	if p.picture != nil && c.Solid() {
		if side := p.picture.Size() + 2*quietZone; side+wordsWidth+2 <= words.W && (side+1)/2 <= words.H {
			drawQR(words.Part(0, 0, side, words.H).Centre(side, (side+1)/2), p.picture, quietZone)
			words = words.Part(side+2, 0, words.W-side-2, words.H)
		}
	}
	words = words.Centre(50, 11)
	words.Part(0, 0, words.W, 3).Box(canvas.Accent).Middle(0, p.secret, canvas.Strong)
	said := canvas.Span{Text: p.advice}
	keys := []view.Key{{Name: "esc", Label: "Esc", Does: "back"}, {Name: "r", Label: "r", Does: "make a recovery key"}}
	if p.confirming {
		said, keys = canvas.Span{Text: "Make a new recovery key? Any before it will no longer work.", Style: canvas.Accent}, yesOrNo
	} else if p.note != "" {
		said = canvas.Span{Text: p.note, Style: canvas.Alarm}
	}
	words.Part(1, 4, words.W-2, words.H-4).Paragraph(0, said.Text, said.Style)
	c.Write(1, c.H-1, legend(c.W-1, keys...))
}

func drawQR(c canvas.Canvas, picture *qr.QrCode, quietZone int) {
	c.Fill(canvas.RGB(0xffffff, canvas.BrightWhite))
	for y := range picture.Size() {
		for x := range picture.Size() {
			if picture.Module(x, y) {
				c.Pixel(quietZone+x, quietZone+y, canvas.RGB(0, canvas.Black))
			}
		}
	}
}
