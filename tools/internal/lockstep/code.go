package lockstep

import (
	"crypto/ed25519"
	"crypto/hmac"
	"crypto/pbkdf2"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net"
	"net/netip"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// Code is a join code. Its case, spaces and hyphens do not count, and 0 and 1 stand for O and I.
type Code string

// NewCode returns one of 80 random bits.
func NewCode() Code {
	text := rand.Text()
	return Code(text[:4] + "-" + text[4:8] + "-" + text[8:12] + "-" + text[12:16])
}

func (c Code) essence() string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '-' || unicode.IsSpace(r):
			return -1
		case r == '0':
			return 'O'
		case r == '1':
			return 'I'
		}
		return unicode.ToUpper(r)
	}, string(c))
}

// Check tells why a code is too weak to host with.
func (c Code) Check() error {
	const shortest = 12
	if utf8.RuneCountInString(c.essence()) < shortest {
		return fmt.Errorf("must have at least %d characters, apart from spaces and hyphens", shortest)
	}
	return nil
}

// key is a code, stretched so that guessing one that a person chose is slow.
type key []byte

// keyFor salts the code with the host's certificate.
func (c Code) keyFor(certificate []byte) (key, error) {
	const rounds = 100_000
	return pbkdf2.Key(sha256.New, c.essence(), certificate, rounds, sha256.Size)
}

// The sides that give proof.
const (
	byGuest = "myriad guest"
	byHost  = "myriad host"
)

// proof shows that one side of a TLS session knows the code. It does not tell the code, and is of no use in any other session.
func (k key) proof(conn *tls.Conn, side string) []byte {
	state := conn.ConnectionState()
	binding, _ := state.ExportKeyingMaterial("EXPERIMENTAL "+side, nil, sha256.Size) // TLS 1.3 always has it
	mac := hmac.New(sha256.New, k)
	mac.Write(binding)
	return mac.Sum(nil)
}

const application = "myriad"

// hostTLS makes a certificate for one game.
func hostTLS() (*tls.Config, error) {
	public, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	form := &x509.Certificate{NotBefore: time.Now(), NotAfter: time.Now().AddDate(1, 0, 0)}
	certificate, err := x509.CreateCertificate(rand.Reader, form, form, public, private)
	return &tls.Config{
		MinVersion: tls.VersionTLS13, NextProtos: []string{application}, SessionTicketsDisabled: true,
		Certificates: []tls.Certificate{{Certificate: [][]byte{certificate}, PrivateKey: private}},
	}, err
}

// guestTLS takes any certificate, since no authority vouches for a host. Its proof of the code does.
func guestTLS() *tls.Config {
	return &tls.Config{MinVersion: tls.VersionTLS13, NextProtos: []string{application}, InsecureSkipVerify: true}
}

// machineOf returns the IP address of one end of a connection, or the zero one.
func machineOf(end net.Addr) netip.Addr {
	address, _ := netip.ParseAddrPort(end.String())
	return address.Addr().Unmap()
}
