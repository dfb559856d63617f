// Cards and documents one after the other, each on pages of its own.
#import "look.typ": *
#import "card_pages.typ": cards
#import "document.typ": sheets

#set document(title: data.title)
#set text(font: "Nunito", lang: data.pieces.first().lang, fill: ink)
#set page(paper: paper)

#for (index, piece) in data.pieces.enumerate() {
  if "pages" in piece { cards(piece) } else { sheets(piece, index) }
}
