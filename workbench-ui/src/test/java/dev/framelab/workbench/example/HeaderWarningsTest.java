package dev.framelab.workbench.example;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** framelab.h on Linux. */
@Tag("slow")
class HeaderWarningsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "g++ -std=c++17",
        "g++ -std=c++20 -fno-exceptions -fno-rtti",
        "g++ -std=c++17 -DFRAMELAB_DISABLE",
        "clang++ -std=c++17",
        "clang++ -std=c++20 -fno-exceptions -fno-rtti",
        "clang++ -std=c++17 -DFRAMELAB_DISABLE"
      })
  void itGivesNoWarning(String command) {
    Strictly.assertNoWarning(Strictly.words(command));
  }
}
