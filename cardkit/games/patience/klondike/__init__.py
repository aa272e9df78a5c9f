"""The one engine of 红黑七关 and 月牙, which are both Klondike under other options."""
