import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.TreeSet;
import org.obolibrary.robot.CommandLineInterface;
import org.semanticweb.owlapi.apibinding.OWLManager;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLOntologyManager;

/** Runs one ROBOT command line for each line of standard input, whose words are separated by tabs. */
public class RobotLoop {
  public static void main(String[] unused) throws IOException {
    ProxySelector.setDefault(new Offline());
    PrintStream replies = new PrintStream(System.out, true, StandardCharsets.UTF_8);
    System.setOut(System.err);
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      String[] words = line.split("\t");
      try {
        if (words[0].equals("list-imports")) {
          replies.println("ok\t" + String.join("\t", importsOf(new File(words[1]), new File(words[2]))));
        } else {
          CommandLineInterface.execute(words);
          replies.println("ok\t");
        }
      } catch (Exception | StackOverflowError failure) {
        replies.println("failed\t" + String.valueOf(failure).replaceAll("\\s+", " "));
      }
    }
  }

  /** What the OWL API asks for when it loads a file. Every answer is the same empty ontology. */
  static TreeSet<String> importsOf(File file, File empty) throws Exception {
    TreeSet<String> asked = new TreeSet<>();
    OWLOntologyManager manager = OWLManager.createOWLOntologyManager();
    manager.getIRIMappers().add(iri -> {
      asked.add(iri.toString());
      return IRI.create(empty);
    });
    manager.loadOntologyFromOntologyDocument(file);
    return asked;
  }

  /** A catalog maps every import, so a request for the network is a fault: it fails before any socket opens. */
  static class Offline extends ProxySelector {
    @Override
    public List<Proxy> select(URI address) {
      throw new IllegalStateException("ROBOT may not fetch " + address);
    }

    @Override
    public void connectFailed(URI address, SocketAddress socket, IOException failure) {}
  }
}
