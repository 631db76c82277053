int N10, N01;
int one(int X) { return X * -105 + N10; }
int two(int X) { return X * -370 + N01; }
