package dev.framelab.workbench.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.workbench.cli.Cli;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = FreshCopy.MINUTES, unit = TimeUnit.MINUTES)
@Tag("slow")
@Tag("jdk")
class LauncherTest {
  @TempDir Path scratch;
  @TempDir Path elsewhere;
  private FreshCopy copy;

  @BeforeEach
  void copyFrameLab() throws Exception {
    copy = new FreshCopy(scratch);
  }

  @AfterEach
  void leaveNothingRunning() {
    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
  }

  @Test
  void aFreshCopyBuildsOnceAndWithNoDisplayWritesTheDefaultReport() throws Exception {
    List<Path> stale = FreshCopy.MODULES.stream().map(this::leaveOutputIn).toList();
    Path usersOwn = leaveOutputIn("mygame");
    Files.writeString(copy.root().resolve("mygame/pom.xml"), "<project/>");

    Cli.Result first = copy.run(elsewhere, "\"$framelab\"");
    assertThat(first.status()).as(first.err()).isZero();
    assertThat(stale).noneMatch(Files::exists);
    assertThat(usersOwn).exists();
    assertThat(first.err())
        .contains(
            "Building FrameLab", "[2/14] engine", "[14/14] workbench-ui", "There is no display")
        .doesNotContain("[INFO]")
        .doesNotContainIgnoringCase("warning");
    assertThat(copy.root().resolve("workbench-ui/target/build.log"))
        .content()
        .doesNotContain("incubating", "automodules detected: [jol");
    assertThat(Jsoup.parse(elsewhere.resolve("rectangle-triangle-report.html")).text())
        .contains("rectangle-triangle", "3,536", "1,928");

    Files.createSymbolicLink(elsewhere.resolve("link"), copy.root().resolve("framelab"));
    Cli.Result second =
        copy.run(elsewhere, "env LC_ALL=C ./link report $'d\\303\\251j\\303\\240 vu'");
    assertThat(second.status()).isEqualTo(2);
    assertThat(second.err()).hasLineCount(1).contains("There is no sample 'déjà vu'");

    Files.writeString(
        copy.root().resolve("engine/src/main/java/dev/framelab/engine/Log.java"), "\nnot Java");
    Cli.Result broken = copy.run(elsewhere, "\"$framelab\" samples");
    assertThat(broken.status()).isEqualTo(3);
    assertThat(broken.out()).isEmpty();
    assertThat(broken.err()).contains("Log.java:[2,", "The build failed", "build.log");
  }

  @Test
  void aMissingJavaIsNamed() throws Exception {
    Cli.Result result = copy.run(elsewhere, "env JAVA_HOME=nowhere \"$framelab\" samples");
    assertThat(result.status()).isEqualTo(3);
    assertThat(result.err()).hasLineCount(1).contains("nowhere/bin/java", "Install a JDK");
  }

  @Test
  void aMissingMavenIsNamed() throws Exception {
    Path tools = Files.createDirectory(elsewhere.resolve("tools"));
    for (String tool : new String[] {"bash", "dirname"}) {
      Path found = Path.of(copy.run(elsewhere, "bash -c 'type -P " + tool + "'").out().strip());
      Files.createSymbolicLink(tools.resolve(tool), found);
    }
    Cli.Result result = copy.run(elsewhere, "env PATH=tools \"$framelab\" samples");
    assertThat(result.status()).isEqualTo(3);
    assertThat(result.err()).hasLineCount(1).contains("Building needs Maven");
  }

  private Path leaveOutputIn(String module) {
    Path old = copy.root().resolve(module).resolve("target/classes/old");
    assertThat(old.toFile().mkdirs()).isTrue();
    return old;
  }
}
