"""The optimiser that both games' trainers use."""

import numpy as np


class Adam:
    """Adam with decoupled weight decay, on one flat array that it changes in place."""

    def __init__(self, weights: np.ndarray, decay: float) -> None:
        self.weights = weights
        self.decay = decay
        self.mean = np.zeros_like(weights)
        self.square = np.zeros_like(weights)
        self.steps = 0

    def step(self, gradient: np.ndarray, rate: float) -> None:
        self.steps += 1
        # The tiny terms keep unused weights' averages from becoming denormal, which is very slow.
        self.mean += 0.1 * (gradient - self.mean + 1e-20)
        self.square += 0.002 * (gradient * gradient - self.square + 1e-20)
        correction = (1 - 0.998**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        self.weights *= 1 - rate * self.decay
        self.weights -= rate * correction * self.mean / (np.sqrt(self.square) + 1e-3)
