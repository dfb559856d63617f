"""Mon Entreprise Agile in the app. Its rules are in workshop/games/entreprise/."""
