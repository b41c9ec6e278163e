package dev.fiberscope.reconciler;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.fiberscope.reconciler.version.Behavior;
import dev.fiberscope.reconciler.version.ReactVersion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Keeps the reconciler fit to be read as an account of React. */
class StructureTest {
  private static final JavaClasses REACT =
      new ClassFileImporter()
          .importUrl(Reconciler.class.getProtectionDomain().getCodeSource().getLocation());

  @Test
  void thePhasesFormNoCycle() {
    slices()
        .matching("dev.fiberscope.(**)")
        .should()
        .beFreeOfCycles()
        .check(REACT.that(JavaClass.Predicates.resideInAPackage("..reconciler..")));
  }

  @Test
  void onlyTheFiberPackagesDataCanBeWrittenFromOutside() {
    fields()
        .that()
        .areNotFinal()
        .and()
        .areDeclaredInClassesThat()
        .resideInAPackage("..reconciler..")
        .and()
        .areDeclaredInClassesThat()
        .haveNameNotMatching(
            ".*\\.fiber\\.(Fiber(Identity|Root)?|Render|Update(Queue)?|QueuedState|Hook\\$Cleanup)")
        .should()
        .bePrivate()
        .check(REACT);
  }

  @Test
  void theMainPathKnowsNoVersion() {
    noClasses()
        .that()
        .haveNameMatching(
            ".*\\.(StateHooks|Updates|RootWork|WorkLoop|BeginWork|ChildDiff|CompleteWork|CommitRoot)")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(ReactVersion.class, Behavior.class)
        .check(REACT);
  }

  @ParameterizedTest
  @EnumSource
  void aDifferenceBetweenVersionsIsAskedAboutInOneClass(Behavior behavior) {
    assertThat(
            REACT.get(Behavior.class).getField(behavior.name()).getAccessesToSelf().stream()
                .map(access -> access.getOriginOwner())
                .filter(owner -> !owner.getPackageName().endsWith(".version"))
                .map(JavaClass::getSimpleName)
                .distinct())
        .hasSize(1);
  }
}
