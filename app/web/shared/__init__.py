"""What more than one feature of the site needs. It imports none of them."""
