package dev.framelab.workbench;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.framelab");

  @Test
  void packagesFormNoCycles() {
    slices().matching("dev.framelab.(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void onlyTheBackEndCallsItsGraphicsApi() {
    onlyIn(List.of("..engine.opengl", "..engine.direct3d", "..engine.glfw"), "org.lwjgl..");
    onlyIn(List.of("..engine.opengl"), "org.lwjgl.opengl..", "org.lwjgl.egl..");
    onlyIn(List.of("..engine.direct3d"), "org.lwjgl.system.libffi..");
  }

  private static void onlyIn(List<String> callers, String... called) {
    noClasses()
        .that()
        .resideOutsideOfPackages(callers.toArray(String[]::new))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(called)
        .check(CLASSES);
  }

  @Test
  void theWindowReadsTheAnalysisAndNeverTheEngine() {
    noClasses()
        .that()
        .resideInAPackage("dev.framelab.workbench..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "..engine.resources",
            "..engine.frame",
            "..engine.opengl",
            "..engine.direct3d",
            "..probes.record")
        .check(CLASSES);
  }
}
