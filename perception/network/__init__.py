"""The torch definition of the network. Nothing on the default inference path imports it."""
