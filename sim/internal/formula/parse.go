package formula

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A field's name has at most one dot, as in cost.iron.
const name = `[\pL_][\pL\pM\pN_]*(?:\.[\pL_][\pL\pM\pN_]*)?`

var (
	namePattern   = regexp.MustCompile(`^` + name)
	numberPattern = regexp.MustCompile(`^(?:\d+(?:_\d+)*(?:\.\d*)?|\.\d+)`)
)

// IsName reports whether a formula could read a field of that name.
func IsName(text string) bool { return text != "" && namePattern.FindString(text) == text }

type parser struct {
	rest  string
	depth int
}

// Parse reads numbers, fields, + - * /, brackets and functions. Names are taken as they are written.
func Parse(text string) (*Formula, error) {
	if utf8.RuneCountInString(text) > MaxLength {
		return nil, fmt.Errorf("an expression may have at most %d characters", MaxLength)
	}
	p := &parser{rest: text}
	f, err := p.sum()
	if err == nil && p.skip() != "" {
		err = p.wanted("one of + - * /")
	}
	return f, err
}

func (p *parser) skip() string {
	p.rest = strings.TrimLeftFunc(p.rest, unicode.IsSpace)
	return p.rest
}

// take returns the next character if it is one of those, and otherwise 0.
func (p *parser) take(characters string) rune {
	if p.skip() == "" || !strings.Contains(characters, p.rest[:1]) {
		return 0
	}
	taken := rune(p.rest[0])
	p.rest = p.rest[1:]
	return taken
}

func (p *parser) match(pattern *regexp.Regexp) string {
	found := pattern.FindString(p.skip())
	p.rest = p.rest[len(found):]
	return found
}

func (p *parser) wanted(what string) error {
	const shown = 12
	if p.skip() == "" {
		return errors.New("the expression ends where it needs " + what)
	}
	rest := []rune(p.rest)
	return fmt.Errorf("the expression needs %s at %q", what, string(rest[:min(len(rest), shown)]))
}

func (p *parser) sum() (*Formula, error) { return p.chain("+-", p.product) }

func (p *parser) product() (*Formula, error) { return p.chain("*/", p.factor) }

func (p *parser) chain(signs string, operand func() (*Formula, error)) (*Formula, error) {
	left, err := operand()
	for err == nil {
		sign := p.take(signs)
		if sign == 0 {
			break
		}
		var right *Formula
		if right, err = operand(); err == nil {
			left = applied(operators[sign], left, right)
		}
	}
	return left, err
}

func (p *parser) factor() (*Formula, error) {
	if p.depth > MaxDepth {
		return nil, fmt.Errorf("the expression is nested more than %d deep", MaxDepth)
	}
	p.depth++
	defer func() { p.depth-- }()
	switch p.take("+-($") {
	case '+':
		return p.factor()
	case '-':
		operand, err := p.factor()
		if err != nil {
			return nil, err
		}
		return applied(ofOne(negate), operand), nil
	case '(':
		inner, err := p.sum()
		if err == nil && p.take(")") == 0 {
			err = p.wanted("a closing bracket")
		}
		return inner, err
	case '$':
		if field := p.match(namePattern); field != "" {
			return &Formula{reference: Reference{field, true}}, nil
		}
		return nil, p.wanted("a field after the $")
	}
	if number, ok := new(big.Rat).SetString(strings.ReplaceAll(p.match(numberPattern), "_", "")); ok {
		return &Formula{number: number}, nil
	}
	word := p.match(namePattern)
	switch {
	case word == "":
		return nil, p.wanted("a number, a field or a bracket")
	case p.take("(") != 0:
		return p.call(word)
	}
	return &Formula{reference: Reference{Field: word}}, nil
}

// call reads what follows a function's opening bracket.
func (p *parser) call(word string) (*Formula, error) {
	i := slices.IndexFunc(functions, func(f named) bool { return f.name == word })
	if i < 0 {
		var names []string
		for _, f := range functions {
			names = append(names, f.name)
		}
		return nil, fmt.Errorf("unknown function %q; the choices are %s", word, strings.Join(names, ", "))
	}
	var operands []*Formula
	for more := true; more; more = p.take(",") != 0 {
		operand, err := p.sum()
		if err != nil {
			return nil, err
		}
		operands = append(operands, operand)
	}
	switch many := len(operands) > 1; {
	case p.take(")") == 0:
		return nil, p.wanted("a closing bracket")
	case many && !functions[i].many:
		return nil, errors.New(word + " takes one number")
	case !many && functions[i].many:
		return nil, errors.New(word + " takes two numbers or more")
	}
	return applied(functions[i].function, operands...), nil
}
