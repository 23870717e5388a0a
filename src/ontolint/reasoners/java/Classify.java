import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.HashSet;
import java.util.Set;
import org.semanticweb.owlapi.apibinding.OWLManager;
import org.semanticweb.owlapi.io.OWLOntologyDocumentSource;
import org.semanticweb.owlapi.io.StringDocumentSource;
import org.semanticweb.owlapi.model.*;
import org.semanticweb.owlapi.reasoner.*;

/**
 * For each line on standard input, classifies input.ofn with the factory named in the argument, and writes one
 * subsumption a line to answer.tsv. It prints "ontolint loaded", then "ontolint done" or "ontolint error MESSAGE".
 *
 * It uses only what versions 3, 4 and 5 of the OWL API share. Classify.class is committed so that users need no JDK;
 * docs/running-reasoners.md has the command that rebuilds it.
 */
public class Classify {
    static final String THING = "http://www.w3.org/2002/07/owl#Thing";
    static final String NOTHING = "http://www.w3.org/2002/07/owl#Nothing";

    public static void main(String[] args) throws IOException {
        PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), true, "UTF-8");
        System.setOut(new PrintStream(new FileOutputStream("/dev/null")));
        System.setErr(System.out);
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        while (requests.readLine() != null) {
            try {
                OWLReasonerFactory factory = (OWLReasonerFactory) Class.forName(args[0]).getConstructor().newInstance();
                OWLOntology ontology = load();
                out.println("ontolint loaded");
                classify(factory, ontology);
                out.println("ontolint done");
            } catch (Throwable thrown) {
                Throwable error = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
                String message = error.getMessage() == null ? "" : ": " + error.getMessage().replaceAll("\\s+", " ");
                out.println("ontolint error " + error.getClass().getSimpleName() + message);
            }
        }
        System.exit(0);
    }

    /** The manager would try every parser after a syntax error, and its OBO parser accepts nearly any text. */
    static OWLOntology load() throws Exception {
        Class<?> parser;
        try {
            parser = Class.forName("org.semanticweb.owlapi.functional.parser.OWLFunctionalSyntaxOWLParser");
        } catch (ClassNotFoundException version3) {
            parser = Class.forName("org.coode.owlapi.functionalparser.OWLFunctionalSyntaxOWLParser");
        }
        OWLOntology ontology = OWLManager.createOWLOntologyManager().createOntology();
        String text = new String(Files.readAllBytes(Paths.get("input.ofn")), "UTF-8");
        parser.getMethod("parse", OWLOntologyDocumentSource.class, OWLOntology.class, OWLOntologyLoaderConfiguration.class)
            .invoke(parser.getConstructor().newInstance(), new StringDocumentSource(text), ontology, new OWLOntologyLoaderConfiguration());
        return ontology;
    }

    static void classify(OWLReasonerFactory factory, OWLOntology ontology) throws IOException {
        OWLReasoner reasoner = factory.createReasoner(ontology);
        try (PrintWriter answer = new PrintWriter("answer.tsv", "UTF-8")) {
            if (!reasoner.isConsistent()) {
                answer.println(THING + "\t" + NOTHING);
                return;
            }
            reasoner.precomputeInferences(InferenceType.CLASS_HIERARCHY);
            Set<OWLClass> seen = new HashSet<>(reasoner.getBottomClassNode().getEntities());
            for (OWLClass empty : seen) answer.println(empty.getIRI() + "\t" + NOTHING);
            // The top node is reached through its other members, since JFact 4.0.4 gives owl:Nothing when asked for it.
            for (OWLClass named : ontology.getClassesInSignature()) {
                if (named.isOWLThing() || !seen.add(named)) continue;
                for (OWLClass same : reasoner.getEquivalentClasses(named).getEntities()) {
                    if (!seen.add(same) && !same.isOWLThing()) continue;
                    answer.println(named.getIRI() + "\t" + same.getIRI());
                    answer.println(same.getIRI() + "\t" + named.getIRI());
                }
                for (OWLClass parent : reasoner.getSuperClasses(named, true).getFlattened()) {
                    answer.println(named.getIRI() + "\t" + parent.getIRI());
                }
            }
        } finally {
            reasoner.dispose();
        }
    }
}
