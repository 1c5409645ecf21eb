import { render } from "preact";
import "./styles/index.css";

render(<h1>Liar’s Dice</h1>, document.body);
