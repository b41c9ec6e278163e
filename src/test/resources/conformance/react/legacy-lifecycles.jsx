// The older lifecycle methods, shouldComponentUpdate and forceUpdate.
import { Component } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

let instance;

class Old extends Component {
  state = { seen: 0 };
  UNSAFE_componentWillMount() {
    instance = this;
    this.setState({ seen: 1 }, () => console.log('called back'));
  }
  UNSAFE_componentWillReceiveProps(props) {
    this.setState({ seen: props.count });
  }
  shouldComponentUpdate(props, state) {
    console.log('should', this.props.count, props.count, state.seen);
    return props.count % 2 === 0;
  }
  UNSAFE_componentWillUpdate(props, state) {
    console.log('will update', this.state.seen, state.seen);
  }
  render() {
    return this.state.seen;
  }
}

const root = createRoot(document.getElementById('root'));
[1, 2, 3].forEach((count) => flushSync(() => root.render(<Old count={count} />)));
instance.forceUpdate(() => console.log('forced'));
