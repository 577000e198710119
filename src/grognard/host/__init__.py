"""Where matches live between moves: Django models, and the services over them."""
