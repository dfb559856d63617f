// Nine cards a page, drawn like those of static/css/cards.css. The grid is centred on the page,
// so that a back falls behind its front.
#import "look.typ": *

#let (width, height) = (60mm, 84mm)
// A white margin allows for imprecise cutting and printing.
#let edge = 2.5mm
#let (inner, tall) = (width - 2 * edge, height - 2 * edge)
#let (name-height, family-height, credit-height) = (10.5mm, 4.6mm, 4.2mm)
#let frame = 1.4mm
#let window = inner - 2 * frame

#let rays(width, height, paint) = {
  let point(angle) = (width / 2 + 60mm * calc.sin(angle), height / 2 - 60mm * calc.cos(angle))
  place(top + left, block(width: width, height: height, clip: true, fill: paint.lighten(55%), {
    for turn in range(12) {
      let corners = ((width / 2, height / 2), point(turn * 30deg), point(turn * 30deg + 15deg))
      place(top + left, polygon(fill: paint, ..corners))
    }
  }))
}

// The pictures have dark outlines: a white disc sets them off from the rays, in grey too.
#let pictured(name, size) = {
  place(center + horizon, circle(radius: 0.46 * size, fill: white))
  place(center + horizon, picture-or-icon(name, ink, size))
}

#let framed(paint, body) = block(width: inner, height: tall, radius: 3.5mm, fill: paint, body)

#let picture(card, soft, height) = block(width: window, height: height, clip: true, radius: (top: 2.2mm), {
  rays(window, height, soft)
  pictured(card.picture, height - 2.5mm)
  set text(14pt, weight: 800)
  if card.cost != "" {
    place(top + left, dx: 1mm, dy: 1mm, box(
      width: 8.5mm, height: 8.5mm, radius: 5mm, fill: gold, stroke: 0.45mm + ink,
      align(center + horizon, card.cost),
    ))
    place(top + right, dx: -1.4mm, box(
      inset: (x: 1mm, top: 2mm, bottom: 1.6mm), radius: (bottom: 3.5mm),
      fill: if card.negative { colour("danger") } else { ink },
      align(center, stack(spacing: 1.2mm, text(white, card.points), pad(x: 0.7mm, icon("star", white, 3.6mm, filled: true)))),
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

// The picture gives way to a banner, a list of figures or the track's boxes.
#let picture-height(card) = {
  if card.figures.len() > 5 or card.boxes > 0 { 20mm } else if card.figures != () or card.banner != none { 25mm } else { 34mm }
}

#let front(card, credit) = {
  let (paint, soft) = (colour(card.tone), colour(card.tone + "-soft"))
  let banner-height = if card.banner == none { 0mm } else { 10.5mm }
  let rest = tall - name-height - picture-height(card) - banner-height - family-height - credit-height - frame
  framed(paint, {
    block(inset: (y: 1.2mm), {
      fitted(text(white, weight: 800, breakable(card.name)), inner - 4mm, name-height - 2.4mm, 13pt)
    })
    picture(card, soft, picture-height(card))
    block(width: window, fill: white, stroke: (top: 0.5mm + paint), inset: (y: 1.5mm), {
      fitted(words(card, paint), window - 3mm, rest - 3mm, 10.8pt)
    })
    if card.banner != none {
      let (label, sentence) = card.banner
      block(width: window, fill: gold.lighten(35%), inset: (y: 1.2mm), {
        fitted([#text(0.8em, label)\ #text(weight: 800, sentence)], window - 2mm, banner-height - 2.4mm, 9.5pt)
      })
    }
    block(width: window, fill: soft, radius: (bottom: 2.2mm), {
      block(height: family-height, align(bottom, pad(bottom: 0.9mm, text(8pt, paint, weight: 800, tracking: 0.04em, upper(card.family)))))
      block(inset: (bottom: 0.8mm), fitted(credit, window - 2mm, credit-height - 0.8mm, 4.6pt))
    })
  })
}

#let back(side) = {
  let height = tall - name-height - 2 * frame
  framed(colour(side.tone), pad(top: frame, {
    block(width: window, height: height, clip: true, radius: 2.2mm, {
      rays(window, height, colour(side.tone + "-soft"))
      pictured(side.picture, 38mm)
    })
    fitted(text(white, weight: 800, side.title), window, name-height + frame, 12pt)
  }))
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
