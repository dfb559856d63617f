"""Les petits chefs in the app. Its rules are in workshop/games/chefs/."""
