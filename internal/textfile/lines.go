package textfile

import (
	"bufio"
	"fmt"
	"io"
	"iter"
	"strings"
)

// blockSize is the most that Lines decodes at once.
const blockSize = 256 << 10

// Lines yields the lines of a file of any size, without their endings. Text
// has the file a block at a time. An error is the last thing yielded.
func Lines(file io.Reader) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		blocks := bufio.NewScanner(file)
		blocks.Buffer(nil, blockSize)
		blocks.Split(cutBlock)
		var line strings.Builder
		number := 1
		for blocks.Scan() {
			text, err := Text(blocks.Bytes())
			if err != nil {
				yield("", MoveFault(err, number))
				return
			}
			if blocks.Err() != nil { // The last line was cut off.
				text = text[:strings.LastIndexByte(text, '\n')+1]
			}
			for part := range strings.Lines(text) {
				part, whole := strings.CutSuffix(part, "\n")
				if line.WriteString(part); line.Len() > MaxSize {
					yield("", OverLimit(number, "line_too_long", MaxSize, "the line is over the limit of %d MB", MaxSize>>20))
					return
				}
				if whole {
					if !yield(line.String(), nil) {
						return
					}
					line.Reset()
					number++
				}
			}
		}
		if err := blocks.Err(); err != nil {
			yield("", fmt.Errorf("line %d: the file could not be read: %w", number, err))
		} else if line.Len() > 0 {
			yield(line.String(), nil)
		}
	}
}

// cutBlock ends a block after a space or a line, at an even length, which
// splits no character in any encoding.
func cutBlock(data []byte, last bool) (size int, block []byte, err error) {
	if len(data) == 0 || len(data) < blockSize && !last {
		return 0, nil, nil
	}
	ends := func(b byte) bool { return b == ' ' || b == '\n' }
	for size = len(data); size > 0 && !last; size -= 2 {
		if ends(data[size-1]) || ends(data[size-2]) && data[size-1] == 0 {
			return size, data[:size], nil
		}
	}
	return len(data), data, nil
}
