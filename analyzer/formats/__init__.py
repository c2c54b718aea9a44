"""Readers and writers of game logs. They know no rules of judgement."""
