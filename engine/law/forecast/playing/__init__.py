"""What a bill could be made to do, found by playing on with it."""
