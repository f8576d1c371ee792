package dev.framelab.probes.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.agent.hook.Convention;
import dev.framelab.probes.agent.hook.Hook;
import dev.framelab.probes.agent.hook.HookTable;
import dev.framelab.probes.agent.hook.Weaver;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** One hook that does not fit ends the watch, in whichever rare class a game happens to load. */
class HooksFitLwjglTest {
  private static final Map<String, byte[]> WOVEN = new HashMap<>();
  private static final List<Method> METHODS = new ArrayList<>();

  @BeforeAll
  static void weaveAndVerifyEveryClass() throws IOException, ClassNotFoundException {
    Weaver weaver = new Weaver(new HookTable(Installer.HOOKS));
    for (String path : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      if (path.endsWith(".jar")) {
        weave(weaver, path);
      }
    }
    ClassLoader loader = new WovenFirst();
    for (String name : WOVEN.keySet()) {
      // Asking for its methods has the JVM verify a class, and runs none of its code.
      METHODS.addAll(List.of(loader.loadClass(name).getDeclaredMethods()));
    }
  }

  @Test
  void everyHookNamesAFunctionOfLwjgl() {
    Set<String> functions =
        METHODS.stream()
            .map(Method::getName)
            .flatMap(name -> Stream.of(name, withoutSuffix(name)))
            .collect(Collectors.toSet());

    assertThat(hooks().flatMap(HooksFitLwjglTest::functionsOf))
        .isNotEmpty()
        .allSatisfy(
            name ->
                assertThat(functions.contains(name) || functions.contains("n" + name))
                    .as(name)
                    .isTrue());
  }

  /** Most parameters are of type int, so a hook can fit a function and still misread it. */
  @Test
  void aSuffixThatChangesTheParametersHasAHookOfItsOwn() {
    Set<String> named = hooks().flatMap(HooksFitLwjglTest::functionsOf).collect(Collectors.toSet());
    Set<String> reading =
        hooks()
            .filter(hook -> hook.getParameterCount() > 0)
            .flatMap(HooksFitLwjglTest::functionsOf)
            .collect(Collectors.toSet());
    Map<String, Set<List<Class<?>>>> forms = new HashMap<>();
    for (Method method : METHODS) {
      String name = method.getName().replace(Weaver.PREFIX, "").replaceFirst("^n", "");
      String hooked = named.contains(name) ? name : withoutSuffix(name);
      if (Modifier.isNative(method.getModifiers()) && reading.contains(hooked)) {
        forms
            .computeIfAbsent(hooked, unused -> new HashSet<>())
            .add(List.of(method.getParameterTypes()));
      }
    }

    assertThat(forms)
        .containsKey("glTextureStorage2D")
        .allSatisfy((name, parameters) -> assertThat(parameters).as(name).hasSize(1));
  }

  private static Stream<Method> hooks() {
    return Installer.HOOKS.stream()
        .flatMap(type -> Arrays.stream(type.getMethods()))
        .filter(method -> method.isAnnotationPresent(Hook.class))
        .filter(method -> method.getAnnotation(Hook.class).owner().length == 0);
  }

  private static Stream<String> functionsOf(Method hook) {
    return Stream.of(hook.getAnnotation(Hook.class).value());
  }

  private static String withoutSuffix(String name) {
    return name.replaceFirst("(ARB|EXT|KHR|OES)$", "");
  }

  private static void weave(Weaver weaver, String jar) throws IOException {
    try (ZipFile zip = new ZipFile(jar)) {
      for (ZipEntry entry : zip.stream().toList()) {
        String file = entry.getName();
        if (file.endsWith(".class") && Stream.of(Agent.HOOKED).anyMatch(file::startsWith)) {
          byte[] woven =
              weaver.weave(zip.getInputStream(entry).readAllBytes(), new Convention(false, true));
          if (woven != null) {
            WOVEN.put(file.replace(".class", "").replace('/', '.'), woven);
          }
        }
      }
    }
  }

  private static final class WovenFirst extends ClassLoader {
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      byte[] woven = WOVEN.get(name);
      if (woven == null) {
        return super.loadClass(name, resolve);
      }
      Class<?> known = findLoadedClass(name);
      return known != null ? known : defineClass(name, woven, 0, woven.length);
    }
  }
}
