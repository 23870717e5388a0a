"""Building and evaluating the models. A lint run never imports this."""
