// Package validation holds tests that compare crowds with measurements of real ones. With
// -publish, they rewrite the figures and pictures of docs/validation.md.
package validation
