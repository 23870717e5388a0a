"""The study of Alaya, Ben Yahia and Lamolle (2015) on reasoner robustness, rerun on its own table."""
