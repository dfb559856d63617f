// The blocks of workshop/exports/report/blocks.py. paging.py, beside it, repeats their sizes.
#import "direction.typ": isolated, own-direction

// The colours of static/css/tokens.css.
#let (ink, muted, felt, accent) = ("#1f2b2e", "#535e60", "#17373a", "#0f6663").map(rgb)
#let (gold, rule, paper, danger) = ("#f5b93c", "#d8cbb0", "#f5eedf", "#b0261e").map(rgb)

// Less the punctuation that ends its sentence, or closes a bracket that it didn't open.
#let address = regex(
  "(?:https?://|www\\.|github\\.com/)(?:\\([^\\s()]*\\)|[^\\s<>()\"«»“”…\u{2068}\u{2069}])*"
    + "(?:\\([^\\s()]*\\)|[\\w/=#-])",
)

// A line that someone typed. Its links stay whole and can be clicked. Any other word too long for
// its line may break anywhere, rather than run off the page.
#let linked(line, letters: 36) = {
  let long = regex("[^\s/\p{Han}\p{Hiragana}\p{Katakana}\u{200B}]{" + str(letters) + ",}")
  let breaking(words) = words.replace(long, word => word.text.clusters().join("\u{200B}"))
  let from = 0
  for found in line.matches(address) {
    [#breaking(line.slice(from, found.start))]
    let url = if found.text.starts-with("http") { found.text } else { "https://" + found.text }
    link(url, text(accent, found.text))
    from = found.end
  }
  [#breaking(line.slice(from))]
}

#let typed(words, letters: 36) = own-direction(words, draw: linked.with(letters: letters))

#let callout(it) = block(
  width: 100%,
  above: 14pt,
  below: 9pt,
  inset: (x: 5mm, y: 4mm),
  radius: 2.5mm,
  fill: if it.strong { gold.lighten(80%) } else { paper },
  stroke: if it.strong { 1pt + gold },
  breakable: it.text.len() > 1500 or it.text.split("\n").len() > 16,
  {
    block(below: 8pt, sticky: true, text(8.5pt, accent, weight: 800, tracking: 0.06em, upper(it.title)))
    text(10.5pt, typed(it.text))
  },
)

#let thread(it) = block(spacing: 14pt, breakable: it.steps.flatten().join(default: "").len() > 2000, {
  let number = circle(radius: 3mm, fill: felt, inset: 0pt, {
    align(center + horizon, text(9.5pt, white, weight: 800, str(it.number)))
  })
  block(below: 0pt, sticky: true, grid(
    columns: (9mm, 1fr, auto),
    align: horizon,
    number,
    text(11pt, felt, weight: 800, typed(it.title)),
    pad(left: 4mm, text(8pt, muted, it.weight)),
  ))
  // A line runs down from the number, with a knot at each step.
  for (label, words) in it.steps {
    block(spacing: 0pt, pad(left: 3mm, block(stroke: (left: 1.2pt + gold), inset: (left: 6mm, top: 8pt), {
      place(dx: -6mm - 2.6pt, dy: 1pt, circle(radius: 2.6pt, fill: gold))
      grid(
        columns: (28mm, 1fr),
        pad(top: 0.7pt, text(8.5pt, accent, weight: 800, label)),
        text(9.5pt, typed(words)),
      )
    })))
  }
})

#let tally(it) = block(width: 100%, height: 18mm, fill: paper, radius: 2.5mm, inset: 2.5mm, {
  place(bottom + left, text(7.5pt, muted, it.label))
  place(top + left, dy: 2mm, text(15pt, accent, weight: 800, it.mean))
  let most = calc.max(..it.counts)
  place(top + right, dy: -0.5mm, grid(
    columns: (3.6mm,) * it.counts.len(),
    rows: (8mm, auto),
    row-gutter: 2pt,
    align: center + bottom,
    ..it.counts.map(n => stack(
      spacing: 1.5pt,
      if n > 0 { text(6pt, muted, str(n)) },
      rect(width: 2.6mm, height: 0.3pt + 5.6mm * n / most, fill: accent),
    )),
    ..range(it.counts.len()).map(mark => text(6pt, weight: 800, str(mark + 1))),
  ))
})

#let rated(it) = block(spacing: 11pt, breakable: it.lines.join().len() > 1500, grid(
  columns: (1fr, ..(50mm,) * it.tallies.len()),
  {
    block(spacing: 7pt, text(weight: 800, typed(it.title, letters: 24)))
    for line in it.lines { block(spacing: 7pt, text(8.5pt, muted, linked(line, letters: 24))) }
  },
  ..it.tallies.map(each => pad(left: 3mm, tally(each))),
))

#let figures(items) = grid(
  columns: (1fr,) * items.len(),
  gutter: 3mm,
  ..items.map(((number, label)) => block(width: 100%, fill: paper, radius: 2.5mm, inset: 3.5mm, {
    text(size: 20pt, weight: 800, fill: accent, number)
    h(2mm)
    text(size: 9.5pt, fill: muted, label)
  })),
)

#let rows(it) = {
  set text(size: 9pt, number-width: "tabular")
  let cell(words, column) = table.cell(
    // A very long cell must be able to span pages.
    breakable: words.len() > 600 or words.split("\n").len() > 12,
    text(weight: if column.strong { 700 } else { 400 }, typed(words, letters: 17)),
  )
  table(
    columns: it.columns.map(column => column.share * 1fr),
    align: it.columns.map(column => if column.numeric { center } else { start }),
    inset: (x: 2.2mm, y: 2mm),
    stroke: (_, y) => if y > 0 { (bottom: 0.5pt + rule) },
    fill: (_, y) => if y == 0 { paper },
    table.header(..it.columns.map(column => text(8.5pt, felt, weight: 800, isolated(column.title)))),
    ..it.rows.map(row => row.zip(it.columns).map(pair => cell(..pair))).flatten(),
  )
}

#let card(it) = block(
  width: 100%,
  spacing: 11pt,
  inset: (left: 4mm, y: 1.2mm),
  stroke: (left: 2.2pt + if it.tone == "note" { gold } else { accent }),
  breakable: (it.text, ..it.cited).join().len() > 900 or (it.text, ..it.cited).join("\n").split("\n").len() > 12,
  {
    set par(spacing: 0.68em)
    if it.title != "" { par(text(8.5pt, accent, weight: 800, linked(it.title))) }
    if it.picture != none {
      let photo = image(bytes(it.picture.svg), format: "svg", width: it.picture.width * 1mm, alt: it.text)
      block(sticky: true, spacing: 0.68em, photo)
    }
    block(width: 100%, spacing: 0.68em, own-direction(it.text, draw: line => par(linked(line))))
    set text(size: 8.5pt, fill: muted)
    if it.cited.len() > 0 { list(marker: [›], body-indent: 0.4em, ..it.cited.map(linked)) }
    if it.byline != "" { par(text(8pt, accent, weight: 700, linked(it.byline))) }
  },
)

#let chart(it) = block(breakable: false, above: 16pt, below: 12pt, width: 100%, {
  block(below: 6pt, text(weight: 800, isolated(it.title)))
  align(center, image(bytes(it.svg), format: "svg", width: 90%, alt: it.description))
})

#let draw(it) = if it.kind == "Heading" {
  heading(level: it.level, linked(isolated(it.text)))
} else if it.kind == "Paragraph" and it.style == "lead" {
  block(sticky: true, text(size: 10.5pt, typed(it.text)))
} else if it.kind == "Paragraph" and it.style == "prose" {
  block(width: 100%, typed(it.text))
} else if it.kind == "Paragraph" {
  par(text(size: 9pt, fill: muted, linked(it.text)))
} else if it.kind == "Callout" {
  callout(it)
} else if it.kind == "Thread" {
  thread(it)
} else if it.kind == "Scale" {
  rated(it)
} else if it.kind == "Figures" {
  figures(it.items)
} else if it.kind == "Grid" {
  block(breakable: it.rows.len() > 14 or it.rows.flatten().join().len() > 1000, rows(it))
} else if it.kind == "Card" {
  card(it)
} else {
  chart(it)
}
