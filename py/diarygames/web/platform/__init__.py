"""What the browser offers: the DOM, storage, navigation, the worker, late packs, sound and sharing."""
