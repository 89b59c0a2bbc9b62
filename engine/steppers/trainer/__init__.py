"""Gradient descent on a network, shared by classification, regression and text."""
