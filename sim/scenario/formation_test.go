package scenario

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
)

// formed returns duel with keys added to its first army, from line 18.
func formed(t *testing.T, keys string) string {
	t.Helper()
	return edited(t, "at = [70, 60]", "at = [70, 60]\n"+keys)
}

func TestArmiesAndOrdersTakeTheSameFormationKeys(t *testing.T) {
	for keys, want := range map[string]Formation{
		"formation = 'Crescent'":                 {Shape: Crescent},
		"formation = 'circle'\nspacing = 1.5":    {Shape: Circle, Spacing: 1500},
		"formation = 'triangle'\nfrontage = 40":  {Shape: Triangle, Frontage: 40_000},
		"formation = 'rectangle'\nfacing = 22.5": {Shape: Rectangle, Facing: new(Bearing(23))},
		"formation = 'loose'":                    {Shape: Loose},
		"ranks = 3":                              {Ranks: 3},
		"facing = -90":                           {Facing: new(Bearing(270))},
		"facing = 360":                           {Facing: new(Bearing(0))},
		"facing = 'South-West'":                  {Facing: new(Bearing(225))},
		"facing = 'NE'":                          {Facing: new(Bearing(45))},
	} {
		s := parsed(t, formed(t, keys)+keys)
		wantEqual(t, []Formation{s.Armies[0].Formation, s.Orders[0].Formation}, []Formation{want, want})
		if err := s.CheckOrder(s.Orders[0]); err != nil {
			t.Errorf("%s: %v", keys, err)
		}
	}
}

func TestWrongFormationIsRefused(t *testing.T) {
	for keys, fault := range map[string]string{
		"formation = 'cresent'":          `18: army.formation = 'cresent': unknown formation; did you mean "crescent"?`,
		"facing = 'nort'":                `18: army.facing = 'nort': unknown point of the compass; did you mean "north"?`,
		"facing = '90'":                  "18: army.facing = '90': must be a number, without quotes",
		"facing = 400":                   "18: army.facing = 400: must be from -360 to 360 degrees",
		"ranks = 0":                      "18: army.ranks = 0: must be a whole number from 1",
		"spacing = 0":                    "18: army.spacing = 0: must be from 0.001 to 100 m",
		"frontage = 9\nranks = 2":        "19: army.ranks = 2: a formation has frontage or ranks, not both",
		"formation = 'loose'\nranks = 2": `19: army.ranks = 2: does not go with formation = "loose"`,
	} {
		t.Run(fault, func(t *testing.T) { wantRefused(t, formed(t, keys), "s.toml:"+fault) })
	}
}

// chequers is 16 pixels square, with ink in its north-west and south-east quarters.
func chequers(ink, paper color.Color) image.Image {
	picture := image.NewNRGBA(image.Rect(0, 0, 16, 16))
	for i := range 16 * 16 {
		if picture.Set(i%16, i/16, paper); i%16/8 == i/16/8 {
			picture.Set(i%16, i/16, ink)
		}
	}
	return picture
}

func saved(t *testing.T, encode func(io.Writer, image.Image) error, picture image.Image) string {
	t.Helper()
	var file bytes.Buffer
	if err := encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestAFormationMaskReadsTheSameHoweverItIsSaved(t *testing.T) {
	plain := chequers(color.White, color.Black)
	want := &Mask{Width: 16, Height: 16}
	for i := range 16 * 16 {
		want.White = append(want.White, i%16/8 == i/16/8)
	}
	for name, file := range map[string]string{
		"PNG":         saved(t, png.Encode, plain),
		"BMP":         saved(t, bmp.Encode, plain),
		"GIF":         saved(t, func(w io.Writer, p image.Image) error { return gif.Encode(w, p, nil) }, plain),
		"JPEG":        saved(t, func(w io.Writer, p image.Image) error { return jpeg.Encode(w, p, nil) }, plain),
		"greys":       saved(t, png.Encode, chequers(color.Gray{Y: 200}, color.Gray{Y: 60})),
		"transparent": saved(t, png.Encode, chequers(color.White, color.NRGBA{R: 255, G: 255, B: 255})),
	} {
		t.Run(name, func(t *testing.T) {
			inFolder(t, map[string]string{"art/mask.png": file})
			s := parsed(t, formed(t, `formation = 'art\mask.png'`)+"formation = 'art/mask.png'")
			wantEqual(t, s.Armies[0].Formation, Formation{Shape: Masked, Mask: want})
			if s.Orders[0].Formation.Mask != s.Armies[0].Formation.Mask || len(s.Files) != 1 {
				t.Errorf("the mask was not read once: %q", s.Files)
			}
		})
	}
}

func TestAFormationMaskThatWillNotDoIsRefused(t *testing.T) {
	sound := saved(t, png.Encode, chequers(color.White, color.Black))
	inFolder(t, map[string]string{
		"black.png": saved(t, png.Encode, chequers(color.Black, color.Transparent)),
		"wide.png":  saved(t, png.Encode, image.NewGray(image.Rect(0, 0, maxMaskSide+1, 1)))[:40],
		"cut.png":   sound[:len(sound)-30],
		"text.png":  "x,y", "folder.png/a": "",
	})
	for name, cause := range map[string]string{
		"black.png": "all black", "wide.png": "4097 by 1 pixels", "cut.png": "damaged",
		"text.png": "not a PNG", "folder.png": "is a folder", "blck.png": `did you mean "black.png"?`,
	} {
		_, err := Parse("s.toml", []byte(formed(t, "formation = '"+name+"'")))
		if wantFaults(t, err, "s.toml:18: army.formation"); !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestFormationMasksHaveALimitTogether(t *testing.T) {
	picture := saved(t, png.Encode, chequers(color.White, color.Black))
	log := &faultLog{inputs: newInputs(contents{files: map[string][]byte{"a": []byte(picture), "b": []byte(picture)}}, true)}
	m := muster{masks: map[string]*Mask{}, maskPixels: maxMaskPixels - 1}
	root := parseDocument("s.toml", []byte("one = 'a'\ntwo = 'b'"), log)
	for _, item := range root.items {
		m.readFormationMask(setting{log, "s.toml", item.key, item})
	}
	wantFaults(t, log.err(), "s.toml:1: one = 'a': the masks of formations may have at most")
}
