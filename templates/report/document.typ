// The brief, the full report and the handout.
#import "blocks.typ": *
#import "direction.typ": marks-apart
#let data = json(bytes(sys.inputs.data))

#set document(title: data.title, author: if data.coach == "" { () } else { data.coach })
#set text(font: "Nunito", size: 10pt, fill: ink, lang: data.lang)
#set par(leading: 0.62em, spacing: 0.9em)
#set page(
  paper: "a4",
  margin: (x: 20mm, top: 20mm, bottom: 22mm),
  background: context if here().page() == 1 {
    place(top, rect(width: 100%, height: 6mm, fill: felt))
    place(top, dy: 6mm, rect(width: 100%, height: 1mm, fill: gold))
  },
  footer: context {
    set text(size: 8pt, fill: muted)
    grid(
      columns: (1fr, auto),
      gutter: 8mm,
      typed(data.title),
      counter(page).display("1 / 1", both: true),
    )
  },
)

#show heading: set text(weight: 800)
#show heading.where(level: 1): it => block(
  above: 26pt,
  below: 12pt,
  width: 100%,
  sticky: true,
  inset: (bottom: 7pt),
  stroke: (bottom: 1.5pt + gold),
  text(size: 18pt, fill: felt, it.body),
)
#let subheading(it) = block(
  above: 18pt,
  below: 9pt,
  sticky: true,
  text(size: 13pt, fill: accent, it.body),
)
#show heading.where(level: 2): subheading
#show heading.where(level: 3): it => block(
  above: 16pt,
  below: 8pt,
  sticky: true,
  text(size: 10.5pt, it.body),
)

#let head = block(below: 14pt, {
  grid(
    columns: (1fr, auto),
    column-gutter: if data.logo.len() > 0 { 8mm } else { 0mm },
    {
      block(below: 11pt, text(9pt, accent, weight: 800, tracking: 0.08em, upper(data.kicker)))
      set par(leading: 0.42em)
      block(below: 12pt, text(25pt, felt, weight: 800, typed(data.title, letters: 15)))
    },
    if data.logo.len() > 0 {
      image(bytes(data.logo), width: data.logo_width * 1mm, alt: data.coach)
    },
  )
  block(above: 12pt, text(11pt, muted, linked(data.subtitle)))
  if data.warning != "" { par(text(9.5pt, danger, weight: 700, data.warning)) }
})

#let contents = block(breakable: false, above: 18pt, {
  subheading((body: text(weight: 800, data.contents)))
  set outline.entry(fill: text(rule, repeat(gap: 0.3em)[.]))
  outline(title: none, depth: 1)
})

#let credits = text(7pt, muted, typed(data.credits))

// A page of the brief. If it is too full, it shrinks: it never makes another.
#let whole-page(body, foot) = page(layout(room => block(height: room.height, {
  let foot = block(width: room.width, foot)
  let free = room.height - measure(foot).height - 10pt
  let size = calc.min(1, free / measure(block(width: room.width, body)).height)
  place(bottom, foot)
  place(top, scale(size * 100%, reflow: true, box(width: room.width / size, body)))
})))

#show: marks-apart

#for (index, blocks) in data.pages.enumerate() {
  let is-last = index + 1 == data.pages.len()
  whole-page({ if index == 0 { head }; blocks.map(draw).join() }, if is-last { credits })
}
#if data.pages.len() == 0 {
  head
  if data.credits != "" { place(bottom, float: true, block(width: 100%, credits)) }
  for it in data.opening { draw(it) }
  let chapters = data.body.filter(it => it.kind == "Heading" and it.level == 1).len()
  if data.opening.len() > 0 and chapters > 2 { contents }
  for it in data.body { draw(it) }
}
