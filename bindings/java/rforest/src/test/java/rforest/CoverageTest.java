package rforest;

import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Fails when the C API gains something that the binding does not offer. */
class CoverageTest {
  private static final Path HEADER = Path.of("../../../capi/include/rforest.h");
  private static final Map<Class<?>, Object> SAMPLES =
      Map.of(
          int.class,
          2,
          long.class,
          2L,
          double.class,
          0.25,
          boolean.class,
          true,
          Map.class,
          Map.of());

  @Test
  void everyParameterHasTypedSetterOfItsName() throws ReflectiveOperationException {
    Set<String> offered = new TreeSet<>();
    for (Method setter : typedMethods(ForestBuilder.class)) {
      ForestBuilder builder = Forest.builder(Task.CLASSIFICATION);
      setter.invoke(builder, sample(setter));
      String name = setter.getName().replaceAll("(Count|Fraction)$", "").replaceAll("[A-Z]", "_$0");
      assertEquals(Set.of(name.toLowerCase(Locale.ROOT)), builder.parameters().keySet());
      offered.addAll(builder.parameters().keySet());
    }
    assertEquals(new TreeSet<>(Forest.listParameters().column("name").labels()), offered);
  }

  @Test
  void everyParameterOfCallsIsSetting() throws ReflectiveOperationException {
    List<Setting> settings = new ArrayList<>(List.of(Voting.SOFT, UnseenLevels.WARN));
    for (Method factory : typedMethods(Setting.class)) {
      settings.add((Setting) factory.invoke(null, sample(factory)));
    }
    Table all = Forest.listParameters();
    assertEquals(
        IntStream.range(0, all.rowCount())
            .filter(row -> all.column("scope").label(row).equals("call"))
            .mapToObj(all.column("name")::label)
            .collect(toSet()),
        settings.stream().map(Setting::parameter).collect(toSet()));
  }

  @Test
  void everyFunctionOfTheHeaderIsUsed() throws IOException {
    Set<String> unused = find("\\b(rf_\\w+)\\(", HEADER);
    assertFalse(unused.isEmpty());
    try (Stream<Path> sources = Files.list(Path.of("src/main/java/rforest"))) {
      for (Path source : sources.toList()) {
        unused.removeAll(find("Abi(?:\\.|::)(rf_\\w+)", source));
      }
    }
    assertEquals(Set.of(), unused);
  }

  @Test
  void everyErrorCodeHasItsOwnException() throws IOException {
    int codes = find("(?m)^  (RF_[A-Z_]+)(?: = 1)?,?$", HEADER).size();
    Set<Class<?>> kinds =
        IntStream.rangeClosed(1, codes)
            .mapToObj(code -> ForestException.of(code, "").getClass())
            .collect(toSet());
    assertEquals(codes, kinds.size());
    assertEquals(ForestException.class, ForestException.of(codes, "").getClass());
  }

  @Test
  void jarHasTheVersionOfItsLibrary() {
    assertEquals(System.getProperty("project.version"), Forest.version());
  }

  private static List<Method> typedMethods(Class<?> owner) {
    return Stream.of(owner.getDeclaredMethods())
        .filter(method -> Modifier.isPublic(method.getModifiers()))
        .filter(method -> method.getReturnType() == owner && method.getParameterCount() == 1)
        .toList();
  }

  private static Object sample(Method method) {
    Class<?> type = method.getParameterTypes()[0];
    return type.isEnum() ? type.getEnumConstants()[0] : SAMPLES.get(type);
  }

  private static Set<String> find(String pattern, Path file) throws IOException {
    return new TreeSet<>(
        Pattern.compile(pattern)
            .matcher(Files.readString(file))
            .results()
            .map(match -> match.group(1))
            .toList());
  }
}
