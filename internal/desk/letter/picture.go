package letter

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"math"
)

const (
	mostPixels = 40_000_000
	// A picture travels with every quotation, so it keeps no more pixels than print needs.
	printWidth, printHeight = 2400, 600
)

// A picture is a letterhead in a form that the PDF library takes.
type picture struct {
	data   []byte
	aspect float64 // width over height
}

// parsePicture writes a picture anew, on white. That also drops what the file
// says of its author, and the kinds of PNG that a PDF cannot hold.
func parsePicture(data []byte) (*picture, error) {
	size, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || format != "png" && format != "jpeg" || size.Width == 0 || size.Height == 0 {
		return nil, errors.New("it is not a PNG or JPEG picture")
	}
	aspect := float64(size.Width) / float64(size.Height)
	if size.Width*size.Height > mostPixels {
		return nil, fmt.Errorf("it has more than %d million pixels", mostPixels/1_000_000)
	} else if math.Abs(aspect-pageWidth/pageHeight) < 0.005 || math.Abs(aspect-8.5/11) < 0.005 {
		return nil, errors.New("it has the shape of a whole page, and must be cropped to the strip at the top")
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("it is damaged: %w", err)
	}
	flat := image.NewRGBA(decoded.Bounds())
	draw.Draw(flat, flat.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(flat, flat.Rect, decoded, flat.Rect.Min, draw.Over)
	for (flat.Rect.Dx() > printWidth || flat.Rect.Dy() > printHeight) && min(flat.Rect.Dx(), flat.Rect.Dy()) > 1 {
		flat = halve(flat)
	}
	var out bytes.Buffer
	if err = png.Encode(&out, flat); format == "jpeg" || out.Len() > 200<<10 { // a photograph
		out.Reset()
		err = jpeg.Encode(&out, flat, &jpeg.Options{Quality: 90})
	}
	return &picture{out.Bytes(), aspect}, err
}

func halve(from *image.RGBA) *image.RGBA {
	to := image.NewRGBA(image.Rect(0, 0, from.Rect.Dx()/2, from.Rect.Dy()/2))
	for y := range to.Rect.Dy() {
		for x := range to.Rect.Dx() {
			var r, g, b int
			for i := range 4 {
				c := from.RGBAAt(2*x+i%2, 2*y+i/2)
				r, g, b = r+int(c.R), g+int(c.G), b+int(c.B)
			}
			to.SetRGBA(x, y, color.RGBA{uint8(r / 4), uint8(g / 4), uint8(b / 4), 255})
		}
	}
	return to
}
