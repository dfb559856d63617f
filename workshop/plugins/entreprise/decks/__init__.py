"""House decks of Mon Entreprise Agile."""
