// What the cards and the documents share. The colours are the screen's own.

#let data = json(bytes(sys.inputs.data))
#let paper = if data.paper == "letter" { "us-letter" } else { "a4" }

// The first match in tokens.css is the light theme's colour.
#let tokens = read("/static/css/tokens.css")
#let colour(name) = rgb(tokens.match(regex("--" + name + ": (#\w+)")).captures.first())
#let (ink, muted, gold) = ("ink", "muted", "gold").map(colour)

#let icon(name, paint, size, filled: false) = {
  let drawing = read("/static/icons/" + name + ".svg")
    .replace("currentColor", paint.to-hex())
    .replace("stroke-width=\"2\"", "stroke-width=\"1.7\"")
  if filled { drawing = drawing.replace("fill=\"none\"", "fill=\"" + paint.to-hex() + "\"") }
  pdf.artifact(image(bytes(drawing), width: size))
}

#let is-picture(name) = name.contains("/")

// An icon in a picture's place is drawn smaller, as it has no margin of its own.
#let picture-or-icon(name, paint, size) = box(width: size, height: size, align(center + horizon, {
  if is-picture(name) { pdf.artifact(image("/static/pictures/" + name + ".svg", width: size)) } else { icon(name, paint, 0.66 * size) }
}))

// A word too long for any line may break anywhere.
#let breakable(words) = words.replace(regex("\S{16,}"), long => {
  if long.text.contains("github.com") { long.text } else { long.text.clusters().join("\u{200b}") }
})

// The body, centred in a box, in the largest type that lets it fit.
#let fitted(body, width, height, size) = context {
  let size = size
  while size > 2pt and measure(block(width: width, text(size, body))).height > height {
    size *= 0.94
  }
  block(width: width, height: height, align(horizon, text(size, body)))
}
