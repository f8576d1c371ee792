package dev.framelab.engine.direct3d;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.system.MemoryUtil;

/** Has clang prove the back end's tables from the Windows headers that mingw-w64 publishes. */
@Tag("wine")
class HeadersTest {
  private static final String PRELUDE =
      """
      #define CINTERFACE
      #define D3D11_NO_HELPERS
      #define WIN32_LEAN_AND_MEAN
      #define __INTRIN_H_
      #include <windows.h>
      #undef DECLSPEC_SELECTANY
      #define DECLSPEC_SELECTANY constexpr
      #include <initguid.h>
      #include <d3d11.h>
      #include <d3dcompiler.h>

      template <class T> constexpr char kind =
          __is_same(T, float) ? 'f' : __is_class(T) || __is_same(T, double) ? '?' :
          sizeof(T) == 8 ? 'p' : sizeof(T) == 4 ? 'i' : sizeof(T) == 2 ? 'w' : 'b';
      template <class T> constexpr char kind<T&> = 'p';
      template <class T> constexpr char result = __is_same(T, HRESULT) ? 'h' : kind<T>;
      template <> constexpr char result<void> = 'v';
      template <class T> constexpr char kindOf(const T&) { return kind<T>; }
      template <class T> constexpr T blank{};

      template <class R, class... A> constexpr bool shaped(R (*)(A...), const char* text) {
        const char real[] = {result<R>, '(', kind<A>..., ')', 0};
        return __builtin_strcmp(real, text) == 0;
      }
      constexpr bool is(GUID id, unsigned long long low, unsigned long long high) {
        for (int i = 0; i < 8; i++) if (id.Data4[i] != (high >> 8 * i & 255)) return false;
        return low == (id.Data1 | 1ull * id.Data2 << 32 | 1ull * id.Data3 << 48);
      }
      #define CHECK(...) static_assert(__VA_ARGS__, #__VA_ARGS__);
      """;

  @TempDir Path folder;

  @Test
  void everyMethodStructureConstantAndGuidIsAsPublished() throws Exception {
    List<String> claims = new ArrayList<>();
    for (Call call : Call.values()) {
      String function = call.method;
      if (call.place != Call.EXPORTED) {
        function = "blank<%sVtbl>.%s".formatted(call.owner, call.method);
        claims.add(
            "__builtin_offsetof(%sVtbl, %s) == 8 * %s"
                .formatted(call.owner, call.method, call.place));
      }
      claims.add("shaped(%s, \"%s\")".formatted(function, call.signature.text));
    }
    for (Layout layout : Layout.values()) {
      claims.add("sizeof(%s) == %s".formatted(layout.type, layout.bytes));
    }
    for (Member member : Member.values()) {
      String type = member.layout.type;
      claims.add("__builtin_offsetof(%s, %s) == %s".formatted(type, member.path, member.offset));
      claims.add("kindOf(blank<%s>.%s) == '%s'".formatted(type, member.path, member.kind));
    }
    for (Field constant : Constants.class.getDeclaredFields()) {
      claims.add("int(%s) == %s".formatted(constant.getName(), constant.getInt(null)));
    }
    for (Guid guid : Guid.values()) {
      claims.add(
          "is(IID_%s, 0x%x, 0x%x)"
              .formatted(
                  guid.type,
                  MemoryUtil.memGetLong(guid.address()),
                  MemoryUtil.memGetLong(guid.address() + 8)));
    }
    // One false claim shows that the compiler judges them at all.
    claims.add("D3D11_SDK_VERSION == 0");
    assertThat(errors(claims)).singleElement().asString().contains("D3D11_SDK_VERSION == 0");
  }

  private List<String> errors(List<String> claims) throws IOException, InterruptedException {
    StringBuilder source = new StringBuilder(PRELUDE);
    claims.forEach(claim -> source.append("CHECK(").append(claim).append(")\n"));
    Path file = Files.writeString(folder.resolve("claims.cpp"), source);
    String command =
        "clang -target x86_64-w64-mingw32 -std=c++17 -fsyntax-only -w -ferror-limit=0 -isystem /usr/share/mingw-w64/include claims.cpp";
    Process clang =
        new ProcessBuilder(command.split(" ", -1))
            .directory(file.getParent().toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(clang.getInputStream().readAllBytes(), UTF_8);
    clang.waitFor();
    return output.lines().filter(line -> line.contains("error: ")).toList();
  }
}
