"""Play by post: all move at once, one sitting takes the business, and its votes are taken together."""
