namespace framelab_probe {
template <class T, size_t N> struct sequence<std::array<T, N>> : sequence<T[N]> {};
template <class T, class A> struct sequence<std::vector<T, A>> { typedef T element; static constexpr number kind = 2, count = 0; };
}
