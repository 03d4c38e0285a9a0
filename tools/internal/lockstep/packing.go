package lockstep

import (
	"errors"
	"fmt"
	"sync"

	"github.com/klauspost/compress/zstd"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// The first byte of an order's body says how the rest is packed.
const (
	plainOrder byte = iota
	compressedOrder
)

// A shorter order is not worth compressing.
const shortOrder = 128

// Neither can fail with these options.
var (
	compressor = sync.OnceValue(func() *zstd.Encoder {
		e, _ := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(mostUnpacked), zstd.WithEncoderCRC(false))
		return e
	})
	expander = sync.OnceValue(func() *zstd.Decoder {
		d, _ := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(mostUnpacked))
		return d
	})
)

// pack leaves out the order's tick, which is that of the turn that it comes in.
func pack(order scenario.Order) ([]byte, error) {
	order.Tick = 0
	body, err := order.AppendBinary([]byte{plainOrder})
	size := len(body) - 1
	if err == nil && size >= shortOrder {
		body = compressor().EncodeAll(body[1:], []byte{compressedOrder})
	}
	if size > mostUnpacked || len(body) > mostPacked {
		return nil, fmt.Errorf("the order has %d bytes, or %d compressed, and the limits are %d and %d", size, len(body), mostUnpacked, mostPacked)
	}
	return body, err
}

// unpack also returns how many bytes it came to, or may have before it failed.
func unpack(body []byte) (order scenario.Order, size int, err error) {
	if len(body) == 0 || body[0] > compressedOrder {
		return order, 0, errors.New("an order is damaged")
	}
	data := body[1:]
	if body[0] == compressedOrder {
		if data, err = expander().DecodeAll(data, nil); err != nil {
			return order, mostUnpacked, fmt.Errorf("an order is damaged, or unpacks to more than %d bytes", mostUnpacked)
		}
	}
	err = order.UnmarshalBinary(data)
	return order, max(len(data), len(body)), err
}
