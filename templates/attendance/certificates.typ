// A page for each person: the Certificates of workshop/exports/attendance.py.
#import "../kit/look.typ": *
#import "../report/direction.typ": isolated, marks-apart

#let (accent, felt) = ("accent", "felt").map(colour)
#let logo = if data.logo.len() > 0 { image(bytes(data.logo), width: data.logo_width * 1mm) }

#set document(title: data.title + " · " + data.workshop)
#set text(font: "Nunito", size: 14pt, lang: data.lang, fill: ink)
#set page(paper: paper, flipped: true, margin: (x: 30mm, y: 26mm), background: {
  place(center + horizon, rect(width: 100% - 20mm, height: 100% - 20mm, radius: 4mm, stroke: 1.2mm + felt))
  place(center + horizon, rect(width: 100% - 25mm, height: 100% - 25mm, radius: 2.5mm, stroke: 0.5mm + gold))
})
#show: marks-apart

#for name in data.names {
  page(align(center, {
    block(height: 18mm, logo)
    text(17pt, accent, weight: 800, tracking: 0.12em, upper(data.title))
    v(4mm)
    fitted(text(felt, weight: 800, isolated(name)), 210mm, 22mm, 38pt)
    block(above: 7mm, below: 3mm, text(muted, data.attended))
    fitted(strong(isolated(data.workshop)), 210mm, 17mm, 22pt)
    for detail in data.details { block(spacing: 4mm, detail) }
    place(bottom + right, block(width: 90mm, inset: (top: 3mm), stroke: (top: 0.3mm + muted), {
      align(center, text(11pt, muted, data.signed))
    }))
  }))
}
