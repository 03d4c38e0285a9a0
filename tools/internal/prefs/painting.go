package prefs

var painting = Chapter{Title: "The sandbox"}
