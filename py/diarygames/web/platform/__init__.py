"""What the browser offers: storage, navigation, the worker, late packs, sound and sharing."""
