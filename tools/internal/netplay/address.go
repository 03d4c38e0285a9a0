package netplay

import (
	"cmp"
	"errors"
	"net"
	"net/netip"
	"strconv"
	"strings"
)

// What an address has unless it says otherwise.
const (
	usualMachine = "127.0.0.1"
	UsualPort    = "7417"
)

// Address is a machine and a port.
type Address struct{ machine, port string }

// ParseAddress takes a machine, a port, both or neither. ":7417" names no machine, and "7417" loopback.
func ParseAddress(text string) (Address, error) {
	text = strings.TrimSpace(text)
	a := Address{cmp.Or(text, usualMachine), UsualPort}
	if bare, err := netip.ParseAddr(strings.Trim(text, "[]")); err == nil {
		a.machine = bare.String()
	} else if machine, port, err := net.SplitHostPort(text); err == nil {
		a = Address{machine, port}
	} else if text != "" && strings.Trim(text, "0123456789") == "" {
		a = Address{usualMachine, text}
	} else if strings.ContainsAny(text, ":[]") {
		return a, errAddress
	}
	if _, err := strconv.ParseUint(a.port, 10, 16); err != nil || strings.ContainsAny(a.machine, "/@ \t") {
		return a, errAddress
	}
	return a, nil
}

var errAddress = errors.New("must be a machine, a port up to 65535, or both, such as 192.168.1.5:" + UsualPort + " or [::1]:" + UsualPort)

func (a Address) String() string { return net.JoinHostPort(a.machine, a.port) }

// reachOf returns the addresses at which guests can call a listener. For one on all interfaces, those are this machine's.
func reachOf(listener net.Addr) (addresses []string) {
	own, _ := netip.ParseAddrPort(listener.String())
	if own.Addr().IsUnspecified() {
		interfaces, _ := net.InterfaceAddrs() // without them, the address is as it was given
		for _, address := range interfaces {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && prefix.Addr().IsGlobalUnicast() {
				addresses = append(addresses, netip.AddrPortFrom(prefix.Addr(), own.Port()).String())
			}
		}
	}
	if addresses == nil {
		return []string{listener.String()}
	}
	return addresses
}
