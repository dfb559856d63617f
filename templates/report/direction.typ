// Typst gives every paragraph the document's direction. A browser gives it that of its first letter,
// leaving out what workshop/content/direction.py has isolated, and so do these.
#let first-letter-leftward = regex(
  "^(?:\u{2068}[^\u{2069}]*\u{2069}|[^\p{L}\u{2068}])*[\p{Arabic}\p{Hebrew}\p{Syriac}\p{Thaana}\p{Nko}\p{Adlam}]",
)
#let leftward(line) = line.match(first-letter-leftward) != none

#let own-direction(words, draw: line => line) = {
  let lines = words.split("\n")
  if not lines.any(leftward) { return draw(words) }
  for line in lines {
    set text(dir: if leftward(line) { rtl } else { ltr })
    block(width: 100%, spacing: 0.62em, draw(if line == "" { "\u{a0}" } else { line }))
  }
}

// For one line that keeps its alignment.
#let isolated(line) = if leftward(line) { "\u{2068}" + line + "\u{2069}" } else { line }

// A mark is set apart from its neighbours, or it would be copied out of the PDF with every space.
#let marks-apart(body) = {
  show regex("[\u{2068}\u{2069}]"): set text(size: 1pt)
  body
}
