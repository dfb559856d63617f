// Nine cards a page, drawn like those of static/css/cards.css. The grid is centred on the page,
// so that a back falls behind its front.
#import "look.typ": *

#let (width, height) = (60mm, 84mm)
// A white margin allows for imprecise cutting and printing.
#let edge = 2.5mm
#let (inner, tall) = (width - 2 * edge, height - 2 * edge)
#let (name-height, picture-height, family-height, credit-height) = (12.5mm, 21mm, 5mm, 4.6mm)

#let rays(width, height, paint) = {
  let point(angle) = (width / 2 + 60mm * calc.sin(angle), height / 2 - 60mm * calc.cos(angle))
  place(top + left, block(width: width, height: height, clip: true, fill: paint.lighten(55%), {
    for turn in range(12) {
      let corners = ((width / 2, height / 2), point(turn * 30deg), point(turn * 30deg + 15deg))
      place(top + left, polygon(fill: paint, ..corners))
    }
  }))
}

#let medallion(name, paint, size) = place(center + horizon, {
  box(width: size, height: size, radius: size, fill: white, align(horizon, icon(name, paint, 0.66 * size)))
})

#let framed(paint, body) = block(width: inner, height: tall, {
  block(width: inner, height: tall, radius: 3.5mm, clip: true, body)
  place(top + left, rect(width: inner, height: tall, radius: 3.5mm, stroke: 0.8mm + paint))
})

#let picture(card, paint, soft) = block(width: inner, height: picture-height, {
  rays(inner, picture-height, soft)
  medallion(card.icon, paint, 17.5mm)
  set text(14pt, weight: 800)
  if card.cost != "" {
    place(top + left, dx: 1.8mm, dy: 1.4mm, box(
      width: 8.5mm, height: 8.5mm, radius: 5mm, fill: gold, stroke: 0.45mm + rgb("#a97612"),
      align(center + horizon, card.cost),
    ))
    place(top + right, dx: -1.8mm, dy: 1.4mm, box(
      height: 8.5mm, inset: (x: 1.6mm), radius: 2mm,
      fill: if card.negative { colour("danger") } else { ink },
      align(horizon, stack(dir: ltr, spacing: 0.6mm, text(white, card.points), icon("star", white, 3.6mm, filled: true))),
    ))
  }
})

#let words(card, paint) = {
  if card.text != "" { par(text(weight: 700, breakable(card.text))) }
  if card.flavour != "" { par(text(0.9em, style: "italic", fill: muted, breakable(card.flavour))) }
  if card.figures != () {
    // A house deck can have many kinds of team.
    let across = if card.figures.len() > 8 { 2 } else { 1 }
    block(above: 0.6em, grid(
      columns: (1fr, auto) * across, align: (left + horizon, right + horizon), inset: (x: 0.4em, y: 0.3em),
      stroke: (top: 0.2mm + paint),
      ..card.figures.map(((label, number)) => (breakable(label), text(1.2em, weight: 800, number))).flatten(),
    ))
  }
  if card.boxes > 0 {
    grid(
      columns: (1fr,) * 6, rows: 7.6mm, align: center + horizon, stroke: 0.25mm + paint,
      ..range(card.boxes).map(number => text(weight: 800, str(number + 1))),
    )
  }
}

#let front(card, credit) = {
  let (paint, soft) = (colour(card.tone), colour(card.tone + "-soft"))
  let banner-height = if card.banner == none { 0mm } else { 11.5mm }
  let rest = tall - name-height - picture-height - banner-height - family-height - credit-height
  framed(paint, {
    block(width: inner, fill: paint, inset: (y: 1.5mm), {
      fitted(text(white, weight: 800, breakable(card.name)), inner - 4mm, name-height - 3mm, 13pt)
    })
    picture(card, paint, soft)
    block(inset: (y: 1.5mm), fitted(words(card, paint), inner - 5mm, rest - 3mm, 10.8pt))
    if card.banner != none {
      let (label, sentence) = card.banner
      block(width: inner, fill: gold.lighten(35%), inset: (y: 1.2mm), {
        fitted([#text(0.8em, label)\ #text(weight: 800, sentence)], inner - 4mm, banner-height - 2.4mm, 9.5pt)
      })
    }
    block(width: inner, fill: soft, {
      block(height: family-height, align(bottom, pad(bottom: 0.9mm, text(8pt, paint, weight: 800, tracking: 0.04em, upper(card.family)))))
      block(inset: (bottom: 1mm), fitted(credit, inner - 5mm, credit-height - 1mm, 4.6pt))
    })
  })
}

#let back(side) = {
  let paint = colour(side.tone)
  framed(paint, {
    rays(inner, tall, colour(side.tone + "-soft"))
    medallion(side.icon, paint, 30mm)
    place(bottom + center, dy: -9mm, text(12pt, paint, weight: 800, side.title))
  })
}

// Cut marks: lines outside the grid, and small crosses where four cards meet.
#let cut-marks = {
  let mark(x, y, angle, length) = place(top + left, line(start: (x, y), angle: angle, length: length, stroke: 0.15mm))
  for column in range(4) {
    for row in range(4) {
      let (x, y) = (column * width, row * height)
      mark(x, y, 0deg, if column == 3 { 7mm } else { 1.5mm })
      mark(x, y, 180deg, if column == 0 { 7mm } else { 1.5mm })
      mark(x, y, 90deg, if row == 3 { 3mm } else { 1.5mm })
      mark(x, y, 270deg, if row == 0 { 3mm } else { 1.5mm })
    }
  }
}

#let cards(piece) = {
  set page(margin: 0mm)
  set text(hyphenate: false)
  set par(leading: 0.5em, spacing: 0.9em)
  set block(spacing: 0mm)
  set align(center)
  for (number, sides) in piece.pages.enumerate() {
    let backs = piece.backs and calc.odd(number)
    pagebreak(weak: true)
    block(width: 100%, height: 100%, align(horizon, block(width: 3 * width, height: 3 * height, {
      grid(
        columns: (width,) * 3, rows: (height,) * 3, align: center + horizon,
        ..sides.map(side => if side == none { [] } else if backs { back(side) } else { front(side, piece.card_credit) }),
      )
      // A mark on a back would let players tell one card from another.
      if not backs {
        cut-marks
        set text(muted)
        let header = [#breakable(piece.title) · #(number + 1)/#piece.pages.len() · #piece.advice]
        place(top, dy: -8.2mm, fitted(header, 3 * width, 4.8mm, 6.5pt))
        place(bottom, dy: 8.2mm, fitted(breakable(piece.credit), 3 * width, 4.8mm, 6.5pt))
      }
    })))
  }
}
