// An aid, a sheet, a script or a guide: the blocks of workshop/exports/kit/pieces.py.
#import "look.typ": *

#let (accent, soft) = ("accent", "accent-soft").map(colour)

#let emblem(name, paint, size) = if is-picture(name) { picture-or-icon(name, paint, size) } else {
  box(width: size, height: size, radius: 0.27 * size, fill: paint, picture-or-icon(name, white, size))
}

#let masthead(piece, title) = block(below: 5mm, grid(
  columns: (auto, 1fr), gutter: 4mm, align: horizon,
  emblem(piece.picture, accent, 13mm),
  stack(spacing: 2.5mm, text(9pt, accent, weight: 800, upper(breakable(piece.kicker))), heading(title)),
))

#let widths(part) = part.widths.map(share => share * 1fr)

#let lookup(part) = block(breakable: false, table(
  columns: widths(part), align: horizon, inset: (x: 2mm, y: if part.emblems == () { 1.8mm } else { 0.85mm }),
  stroke: (x: none, y: 0.2mm + colour("edge")),
  ..part.header.map(words => table.cell(fill: soft, inset: 2mm, text(9pt, accent, weight: 800, words))),
  ..part.rows.enumerate().map(((index, row)) => {
    let first = strong(row.first())
    if part.emblems != () {
      let (name, tone) = part.emblems.at(index)
      first = grid(columns: (auto, 1fr), gutter: 2.5mm, emblem(name, colour(tone), 10mm), first)
    }
    (first, ..row.slice(1))
  }).flatten(),
))

// Two forms on one page share its height in proportion to their rows.
#let form(part) = block(height: (part.rows.len() + 1.5) * 1fr, layout(room => {
  let row-height = room.height / (part.rows.len() + 1.5)
  let head-height = calc.min(1.5 * row-height, 14mm)
  let row-height = (room.height - head-height) / part.rows.len()
  let cell(column, height, body) = {
    fitted(body, room.width * part.widths.at(column) / part.widths.sum() - 2mm, height - 1.4mm, 9.5pt)
  }
  set par(leading: 0.4em)
  table(
    columns: widths(part), rows: (head-height, row-height), inset: 0mm, align: center + horizon,
    stroke: 0.2mm + ink, fill: (x, y) => if x == 0 or y == 0 { soft.lighten(40%) },
    ..part.header.enumerate().map(((column, words)) => cell(column, head-height, strong(breakable(words)))),
    ..part.rows.map(row => row.enumerate().map(((column, words)) => {
      if words != "" { cell(column, row-height, strong(breakable(words))) }
    })).flatten(),
  )
}))

// A speech stays on the same page as the text that explains it.
#let draw(piece, part, leads-on) = {
  let kind = part.kind
  if kind == "page" {
    pagebreak()
    masthead(piece, part.text)
  } else if kind == "heading" {
    heading(level: 2, part.text)
  } else if kind == "subheading" {
    heading(level: 3, part.text)
  } else if kind == "paragraph" {
    if part.lead != "" { block(sticky: true, above: 1.1em, below: 0.65em, strong(part.lead)) }
    par(breakable(part.text))
  } else if kind == "speech" {
    block(width: 100%, breakable: false, sticky: leads-on, spacing: 0.55em, inset: (x: 3mm, y: 1.6mm), fill: soft.lighten(40%), stroke: (left: 1mm + accent), emph(part.text))
  } else if kind == "question" {
    block(width: 100%, breakable: false, sticky: true, inset: 3.2mm, radius: 2.5mm, stroke: 0.5mm + gold, fill: gold.lighten(85%), text(12pt, weight: 800, part.text))
  } else if kind == "names" {
    set text(8pt)
    block(spacing: 2.6mm, grid(
      columns: (22mm, 1fr), text(accent, weight: 800, part.lead),
      part.items.map(name => box(breakable(name))).join(text(accent, weight: 800, "  ·  ")),
    ))
  } else if kind in ("bullets", "numbers") {
    if part.lead != "" { heading(level: 3, part.lead) }
    (if kind == "bullets" { list } else { enum })(..part.items)
  } else if kind == "table" {
    lookup(part)
  } else {
    form(part)
  }
}

#let sheets(piece, index) = {
  let end = label("end-" + str(index))
  set text(10pt)
  set par(leading: 0.6em, spacing: 0.95em)
  set list(marker: text(accent, weight: 800, "•"), spacing: 0.8em)
  set enum(numbering: number => text(accent, weight: 800)[#number.], spacing: 0.8em)
  set page(margin: (x: 16mm, top: 15mm, bottom: 20mm), footer: context {
    set text(7pt, muted)
    let pages = counter(page).at(end).first()
    grid(columns: (1fr, auto), gutter: 6mm, piece.credit, if pages > 1 [#counter(page).display() / #pages])
  })
  show heading.where(level: 1): set text(21pt, weight: 800)
  show heading.where(level: 2): set text(14pt, accent, weight: 800)
  show heading.where(level: 2): set block(above: 1.3em, below: 0.7em)
  show heading.where(level: 3): set text(10.5pt, weight: 800)
  show heading.where(level: 3): set block(above: 1.05em, below: 0.6em)

  counter(page).update(1)
  masthead(piece, piece.title)
  for (part, next) in piece.blocks.zip(piece.blocks.slice(1) + ((kind: none),)) {
    draw(piece, part, next.kind in ("paragraph", "question"))
  }
  [#metadata(none)#end]
}
