"""What a program holds: a Catalog of Variants, and the Games dealt from them."""
