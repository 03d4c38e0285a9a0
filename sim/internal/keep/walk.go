package keep

import (
	"fmt"
	"reflect"
	"unsafe"
)

// walker takes the value at an address through a table, in the table's direction. It works on
// addresses since most state is in unexported fields, and some lists have millions of elements.
type walker func(at unsafe.Pointer)

func pass(unsafe.Pointer) {}

// A column's name is the path to its field. That of a list's lengths ends in #, and that of a pointer's presence in ?.
func (t *table) walker(of reflect.Type, path string, fixed bool) walker {
	switch of.Kind() {
	case reflect.Bool:
		return t.truth(path)
	case reflect.Uint8:
		return integer[uint8](t, path)
	case reflect.Uint16:
		return integer[uint16](t, path)
	case reflect.Int32:
		return integer[int32](t, path)
	case reflect.Uint32:
		return integer[uint32](t, path)
	case reflect.Int:
		return integer[int](t, path)
	case reflect.Int64, reflect.Uint64:
		return integer[int64](t, path)
	case reflect.String:
		return t.text(path)
	case reflect.Struct:
		return t.fields(of, path)
	case reflect.Array, reflect.Slice:
		return t.list(of, path, fixed)
	case reflect.Pointer:
		return t.pointer(of, path)
	}
	t.fail(fmt.Errorf("%s is a %v, which cannot be kept", path, of))
	return pass
}

func integer[Integer uint8 | uint16 | int32 | uint32 | int | int64](t *table, path string) walker {
	c := t.column(path)
	if c == nil {
		return pass
	}
	return func(at unsafe.Pointer) {
		value := t.pass(c, int64(*(*Integer)(at)))
		if !t.restores {
			return
		}
		if *(*Integer)(at) = Integer(value); int64(Integer(value)) != value {
			t.fail(fmt.Errorf("%s cannot be %d", path, value))
		}
	}
}

func (t *table) truth(path string) walker {
	c := t.column(path)
	if c == nil {
		return pass
	}
	return func(at unsafe.Pointer) {
		if value := t.pass(c, int64(*(*uint8)(at))); t.restores {
			*(*bool)(at) = value != 0
		}
	}
}

func (t *table) text(path string) walker {
	letters := t.walker(reflect.TypeFor[[]byte](), path, false)
	return func(at unsafe.Pointer) {
		text := []byte(*(*string)(at))
		if letters(unsafe.Pointer(&text)); t.restores {
			*(*string)(at) = string(text)
		}
	}
}

func (t *table) fields(of reflect.Type, path string) walker {
	var offsets []uintptr
	var walkers []walker
	for field := range of.Fields() {
		if name, fixed := nameOf(field); name != "" {
			offsets, walkers = append(offsets, field.Offset), append(walkers, t.walker(field.Type, path+"."+name, fixed))
		}
	}
	return func(at unsafe.Pointer) {
		for i, walk := range walkers {
			walk(unsafe.Add(at, offsets[i]))
		}
	}
}

// nameOf returns "" for a field that is not kept.
func nameOf(field reflect.StructField) (name string, fixed bool) {
	switch tag := field.Tag.Get("keep"); {
	case tag == "-" || field.Name == "_":
		return "", false
	case tag == "" || tag == "fixed":
		return field.Name, tag == "fixed"
	default:
		return tag, false
	}
}

// list stores a length of -1 for a nil slice. An array may have grown since it was stored.
func (t *table) list(of reflect.Type, path string, fixed bool) walker {
	lengths, element, size := t.column(path+"#"), t.walker(of.Elem(), path+"[]", fixed), of.Elem().Size()
	if lengths == nil {
		return pass
	}
	return func(at unsafe.Pointer) {
		list, first := reflect.NewAt(of, at).Elem(), at
		own := int64(list.Len())
		if of.Kind() == reflect.Slice && list.IsNil() {
			own = -1
		}
		length := t.pass(lengths, own)
		switch {
		case !t.restores:
		case of.Kind() == reflect.Array && length > own, of.Kind() == reflect.Slice && fixed && length != own:
			t.fail(fmt.Errorf("%s has %d elements, where its scenario has %d", path, length, own))
		case of.Kind() == reflect.Array || fixed:
		case length == -1:
			list.SetZero()
		case t.afford(length, size):
			list.Set(reflect.MakeSlice(of, int(length), int(length)))
		}
		if of.Kind() == reflect.Slice {
			first = list.UnsafePointer()
		}
		for i := int64(0); i < length && t.err == nil; i++ {
			element(unsafe.Add(first, uintptr(i)*size))
		}
	}
}

func (t *table) pointer(of reflect.Type, path string) walker {
	presence, target := t.column(path+"?"), t.walker(of.Elem(), path, false)
	if presence == nil {
		return pass
	}
	return func(at unsafe.Pointer) {
		pointer := reflect.NewAt(of, at).Elem()
		present := int64(min(pointer.Pointer(), 1))
		if present = t.pass(presence, present); t.restores {
			if pointer.SetZero(); present != 0 && t.afford(1, of.Elem().Size()) {
				pointer.Set(reflect.New(of.Elem()))
			}
		}
		if !pointer.IsNil() {
			target(pointer.UnsafePointer())
		}
	}
}
