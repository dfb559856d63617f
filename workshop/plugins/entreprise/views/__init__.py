"""The screens of Mon Entreprise Agile."""
