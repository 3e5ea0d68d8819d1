import { render } from "preact";

render(<p>pyvet</p>, document.body);
